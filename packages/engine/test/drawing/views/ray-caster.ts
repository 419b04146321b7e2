// Runs in the page: draws seeded scenes, and holds them against a ray caster that is slow and plain.
import type { Engine, Entity, Point } from '../../../src/index.js';

const SIDE = 96;
const KINDS = ['box', 'tiles', 'circle', 'triangle', 'concave', 'line'] as const;
const HOLDERS = ['stage', 'hud', 'scene', 'sceneHud', 'turned', 'composite'] as const;

interface Figure {
  points: Point[];
  closed: boolean;
}

const at = (x: number, y: number) => ({ x, y });
const mix = (a: Point, b: Point, share: number) =>
  at(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share);
const side = (a: Point, b: Point, p: Point) =>
  (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
const crosses = (a: Point, b: Point, c: Point, d: Point) =>
  side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
const edgesOf = ({ points, closed }: Figure) =>
  points.slice(closed ? 0 : 1).map((point, i) => [points.at(closed ? i - 1 : i)!, point] as const);
const holds = (figure: Figure, p: Point) =>
  figure.closed &&
  edgesOf(figure).filter(([a, b]) => crosses(p, at(9999, 7777.7), a, b)).length % 2 === 1;
const ring = (p: Point, radius: number, count: number, start = 0) =>
  Array.from({ length: count }, (_, i) => start + (i / count) * 2 * Math.PI).map((angle) =>
    at(p.x + Math.cos(angle) * radius, p.y + Math.sin(angle) * radius),
  );

function check(game: Engine, seed: number, counts: Record<'lit' | 'dark' | 'faces', number>) {
  const { tiny, waggle } = window;
  const random = new waggle.Random(seed);
  game.stage.destroyChildren();
  game.hud.destroyChildren();
  const world = new waggle.CollisionWorld();
  const figures: Figure[] = [];
  const addBox = (x: number, y: number, width: number, height: number) => {
    world.add({ x, y, width, height });
    const points = [at(x, y), at(x + width, y), at(x + width, y + height), at(x, y + height)];
    figures.push({ points, closed: true });
  };
  const addFigure = (kind: (typeof KINDS)[number]) => {
    const [x, y, size] = [random.integer(0, 70), random.integer(0, 70), random.integer(8, 30)];
    if (kind === 'box') return addBox(x, y, size, random.integer(2, 30));
    if (kind === 'tiles')
      return [0, 1, 2, 3, 6].forEach((i) =>
        addBox(x + (i % 3) * 8, y + Math.floor(i / 3) * 8, 8, 8),
      );
    const points = {
      circle: ring(at(size / 2, size / 2), size / 2, 32),
      triangle: [at(0, 0), at(size, size / 3), at(size / 4, size)],
      concave: [at(0, 0), at(size / 2, size / 2), at(size, 0), at(size, size), at(0, size)],
      line: [at(0, 0), at(size, size / 4), at(size / 2, size)],
    }[kind];
    const shape =
      kind === 'circle'
        ? waggle.circle()
        : waggle[kind === 'line' ? 'polyline' : 'polygon'](points);
    world.add({ x, y, width: size, height: size }, { shape });
    figures.push({ points: points.map((p) => at(p.x + x, p.y + y)), closed: kind !== 'line' });
  };
  addFigure(KINDS[seed % KINDS.length]!);
  const host = figures[0]!;
  for (let i = random.integer(1, 4); i--;) addFigure(random.pick(KINDS));

  // On a face of the first figure, at one of its corners, inside it, or anywhere.
  const [a, b] = random.pick(edgesOf(host));
  const spot = [
    mix(a, b, 0.5),
    a,
    mix(mix(a, b, 0.5), random.pick(host.points), 0.3),
    at(random.integer(0, SIDE) + 0.37, random.integer(0, SIDE) + 0.21),
  ][Math.floor(seed / KINDS.length) % 4]!;
  // With solids all round it, a light is in one of those that it touches, and either will do.
  const around = ring(spot, 1e-3, 40, 0.05);
  const stops = figures.filter((figure) => !around.every((p) => holds(figure, p)));
  if (around.every((p) => stops.some((figure) => holds(figure, p)))) return [];
  const edges = stops.flatMap(edgesOf);
  const isInSolid = (p: Point) => stops.some((figure) => holds(figure, p));
  const isSeen = (p: Point) => {
    const from = mix(spot, p, 1e-5);
    return !isInSolid(from) && !edges.some(([c, d]) => crosses(from, p, c, d));
  };

  game.start({});
  const scene = game.scenes[0]!;
  game.stop();
  game.camera.teleport(-7, 5);
  const holder = (name: (typeof HOLDERS)[number]): Entity => {
    if (name === 'turned')
      return scene.stage.add(new waggle.Entity({ x: 9, rotation: 1, scaleX: -2 }));
    if (name !== 'composite')
      return { stage: game.stage, hud: game.hud, scene: scene.stage, sceneHud: scene.hud }[name];
    const composite = scene.stage.add(new waggle.Composite({ cached: seed % 3 === 0 }));
    tiny.box(composite, 'w', -7, 5, SIDE, SIDE);
    return composite;
  };
  const places = [random.pick(HOLDERS), random.pick(HOLDERS)] as const;
  const parent = holder(places[0] === 'composite' ? 'scene' : places[0]);
  const place = parent.inHud ? game.camera.toView(spot) : parent.toLocal(spot);
  // A white picture shines evenly.
  parent.add(new waggle.Light({ ...place, radius: 150, image: tiny.art('w') }));
  holder(places[1]).add(new waggle.Lighting({ world }));
  const pixels = tiny.pixels(game);

  const wrong: string[] = [];
  const expectLevel = (p: Point, kind: keyof typeof counts, min: number, max: number) => {
    const [x, y] = [Math.floor(p.x + 7), Math.floor(p.y - 5)];
    if (x < 0 || y < 0 || x >= SIDE || y >= SIDE) return;
    const level = pixels[(y * SIDE + x) * 4]!;
    counts[kind]++;
    if (level < min || level > max)
      wrong.push(`seed ${seed} (${places.join()}): ${kind} at ${p.x}, ${p.y} is ${level}`);
  };
  for (let i = 0; i < 150; i++) {
    // Only pixels that no edge runs through.
    const p = at(random.integer(-7, 88) + 0.5, random.integer(5, 100) + 0.5);
    const near = [p, ...ring(p, 0.7, 6), ...ring(p, 1.5, 12)];
    if (near.every(isSeen)) expectLevel(p, 'lit', 245, 255);
    else if (!near.some((q) => isSeen(q) || isInSolid(q))) expectLevel(p, 'dark', 0, 4);
  }
  for (const [c, d] of stops.filter(({ closed }) => closed).flatMap(edgesOf)) {
    for (const p of [0.3, 0.5, 0.7].flatMap((share) => ring(mix(c, d, share), 1.5, 8))) {
      // Just inside a face, where the light meets it well clear of any corner or shadow.
      const distance = Math.hypot(p.x - spot.x, p.y - spot.y);
      const before = mix(p, spot, 4 / distance);
      if (distance < 6 || !isSeen(before)) continue;
      const isClear = ring(p, 1, 8).every(
        (q) => isInSolid(q) && edges.filter(([e, f]) => crosses(before, q, e, f)).length === 1,
      );
      if (isClear && ring(before, 1.5, 8).every(isSeen)) expectLevel(p, 'faces', 60, 255);
    }
  }
  return wrong.slice(0, 2);
}

function checkRandomLights(firstSeed: number, count: number) {
  const counts = { lit: 0, dark: 0, faces: 0 };
  const games = [true, false].map((pixelArt) =>
    window.tiny.game(SIDE, SIDE, { background: '#fff', pixelArt }),
  );
  return {
    wrong: Array.from({ length: count }, (_, i) =>
      check(games[(i + Math.floor(i / 6)) % 2]!, firstSeed + i, counts),
    ).flat(),
    counts,
  };
}

declare global {
  interface Window {
    checkRandomLights: typeof checkRandomLights;
  }
}

window.checkRandomLights = checkRandomLights;

import { CircleShape, CollisionWorld, Engine, Light, Lighting, Sprite } from 'waggle-engine';
import { Viewport, clamp, createTint, isPointInRectangle, loadImage } from 'waggle-engine';
import { loadTilemap, type Input, type Point } from 'waggle-engine';

const SPEED = 70; // pixels a second
const GAP = 2; // between the halves
const MINIMAP_ZOOM = 1 / 8;

const canvas = document.querySelector('canvas')!;
const engine = new Engine(canvas, { width: 240, height: 240, fit: 'expand', pixelArt: true });

const [map, art] = await Promise.all([
  loadTilemap('../tilemap/meadow.tmx'),
  loadImage('../tilemap/walker.png'),
]);
engine.stage.add(map);
map.entityOf(map.object('walker'))!.destroy();
map.layer('Things').sortByBottom = true;

const world = new CollisionWorld();
map.tileLayer('Obstacles').makeSolid(world);
// Water stops a walker, but not the light.
const water = [4, 5, 6].map((id): unknown => map.tile('terrain', id));
const night = engine.stage.add(
  new Lighting({ ambient: '#4a4f7a', world, pixelSize: 1, ignore: (it) => water.includes(it) }),
);

function addPlayer(x: number, y: number, color: string, keys: string[]): Viewport {
  const player = map.layer('Things').add(new Sprite(art, { x, y, tint: createTint({ color }) }));
  player.add(new Light({ x: 6, y: 7, radius: 90, color }));
  // Hidden, so that only the minimap shows it.
  player.add(
    new CircleShape({ name: 'icon', x: -14, y: -13, radius: 20, fill: color, visible: false }),
  );
  world.add(player, { trigger: true });

  const half = engine.hud.add(new Viewport({ replacesMainView: true }));
  half.camera.bounds = map.bounds;
  half.camera.follow(player);
  player.update = (dt, input) => {
    const { x, y } = steer(input, keys, half, player.center);
    const length = Math.sqrt(x * x + y * y);
    if (length >= 1) world.move(player, (x / length) * SPEED * dt, (y / length) * SPEED * dt);
    player.x = clamp(player.x, 0, map.width - player.width);
    player.y = clamp(player.y, 0, map.height - player.height);
  };
  return half;
}

/** Toward a press in the player's own half, or else by the keys. */
function steer(input: Input, keys: string[], half: Viewport, from: Point): Point {
  const press = input.pointers.find((it) => it.isPressed() && isPointInRectangle(it, half));
  if (press) return { x: press.worldX - from.x, y: press.worldY - from.y };
  const [up, left, down, right] = keys.map((key) => Number(input.isPressed(key)));
  return { x: right! - left!, y: down! - up! };
}

const halves = [
  addPlayer(146, 160, '#ffd98a', ['KeyW', 'KeyA', 'KeyS', 'KeyD']),
  addPlayer(280, 272, '#9fd8ff', ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight']),
];

const minimap = engine.hud.add(
  new Viewport({
    width: map.width * MINIMAP_ZOOM,
    height: map.height * MINIMAP_ZOOM,
    interactive: false,
    exclude: (entity) => entity === night,
    reveal: (entity) => entity.name === 'icon',
  }),
);
minimap.camera.zoom = MINIMAP_ZOOM;

/** Side by side on a wide screen, and one above the other on a tall one. */
function layOut(): void {
  const isWide = engine.width >= engine.height;
  halves.forEach((half, i) => {
    half.width = isWide ? (engine.width - GAP) / 2 : engine.width;
    half.height = isWide ? engine.height : (engine.height - GAP) / 2;
    half.teleport(isWide ? i * (half.width + GAP) : 0, isWide ? 0 : i * (half.height + GAP));
  });
  const [freeX, freeY] = [engine.width - minimap.width, engine.height - minimap.height];
  minimap.teleport(isWide ? freeX / 2 : freeX - 4, isWide ? 4 : freeY / 2);
}

layOut();
engine.on('resize', layOut);
engine.start();

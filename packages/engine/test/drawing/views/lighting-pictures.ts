import { expect, test } from 'vitest';
import type * as Seams from '../../../src/core/seams.js';
import { about, type OpenTiny } from './open-tiny.js';

const DARK = about([0, 0, 0], 0);
const LIT = [0, 1, 2].map(() => expect.toSatisfy((level: number) => level > 60, 'lit'));

export function testLighting(open: OpenTiny, randomScenes = 24) {
  test('lights add up over the ambient light', async () => {
    const page = await open();
    const colors = await page.run(() => {
      const { tiny, waggle } = window;
      const game = tiny.game(200, 100, { background: '#fff', pixelArt: false });
      game.camera.x = 1000;
      const red = game.stage.add(new waggle.Light({ x: 1050, y: 50, radius: 40, color: '#f00' }));
      const lighting = game.stage.add(new waggle.Lighting({ ambient: '#000040' }));
      tiny.box(game.stage, 'y', 1190, 0, 10, 10);
      const at = (x: number, y = 50) => tiny.color(game, x, y);
      const one = { center: at(50), halfway: at(70), beyond: at(91), inFront: at(195, 5) };

      const carrier = game.stage.add(new waggle.Entity({ x: 1040, y: 50, alpha: 0.5 }));
      carrier.add(new waggle.Light({ x: 10, radius: 40, color: '#0f0' }));
      const two = at(50);
      carrier.visible = false;
      const hidden = at(50);
      game.hud.add(lighting);
      const fromHud = at(50);
      game.stage.add(lighting);

      Object.assign(red, { cone: 1, rotation: Math.PI / 2, color: '#fff' });
      const cone = { ahead: at(50, 60), beside: at(60), behind: at(50, 40) };
      Object.assign(red, { cone: 7, rotation: 0, color: '#ff0', image: tiny.art('ww..', 'ww..') });
      const picture = [at(20), at(80), at(20, 25)];

      const port = game.hud.add(new waggle.Viewport({ x: 100, width: 100, height: 100 }));
      port.camera.x = 1000;
      const inViewport = [at(120), at(180)];
      port.exclude = (entity) => entity === red;
      const excluded = at(120);
      port.destroy();
      const draws = tiny.countDraws(game);
      for (let i = 0; i < 100; i++) game.stage.add(new waggle.Light({ x: -i }));
      const extraDraws = tiny.countDraws(game) - draws;
      red.destroy();
      return {
        one,
        two,
        hidden,
        fromHud,
        cone,
        picture,
        inViewport,
        excluded,
        extraDraws,
        gone: at(20),
      };
    });
    const [ambient, red, white] = [
      [0, 0, 64],
      [255, 0, 64],
      [255, 255, 64],
    ].map((color) => about(color, 3));
    expect(colors).toEqual({
      one: {
        center: red,
        halfway: about([123, 0, 64], 4),
        beyond: ambient,
        inFront: [255, 255, 0],
      },
      two: about([255, 127, 64], 3),
      hidden: red,
      fromHud: red,
      cone: { ahead: LIT, beside: ambient, behind: ambient },
      picture: [white, ambient, ambient],
      inViewport: [white, ambient],
      excluded: ambient,
      extraDraws: 0,
      gone: ambient,
    });
  });

  test('solids and tiles cast shadows', async () => {
    const page = await open();
    const colors = await page.run(async () => {
      const { tiny, waggle } = window;
      const game = tiny.game(100, 100, { background: '#fff' });
      const world = new waggle.CollisionWorld();
      const light = game.stage.add(new waggle.Light({ x: 50, y: 50, radius: 200 }));
      const lighting = game.stage.add(new waggle.Lighting({ world }));
      const at = (x: number, y: number) => tiny.color(game, x, y);
      const box = { x: 60, y: 40, width: 20, height: 20 };
      const behind = (options: Parameters<typeof world.add>[1]) => {
        world.add(box, options);
        // Straight behind it, and behind the corner that only a box fills.
        const seen = [at(95, 50), at(90, 16)];
        world.remove(box);
        return seen;
      };
      const line = (x: number, y: number) => ({ x, y });
      const shapes = {
        box: behind({}),
        circle: behind({ shape: waggle.circle() }),
        wedge: behind({ shape: waggle.polygon([line(0, 20), line(20, 0), line(20, 20)]) }),
        down: behind({ shape: waggle.polyline([line(20, 0), line(20, 20)]) }),
        up: behind({ shape: waggle.polyline([line(20, 20), line(20, 0)]) }),
        trigger: behind({ trigger: true }),
      };
      lighting.ignore = (solid) => solid === box;
      const ignored = behind({});
      lighting.ignore = null;
      world.add({ x: 45, y: 45, width: 10, height: 10 });
      const carried = at(95, 50);

      const map = await tiny.map(25, 25, (_, y) => (y === 13 ? 1 : 0));
      map.tileLayer('0').makeSolid(world);
      const below = tiny.pixels(game).slice(56 * 400);
      const wall = {
        before: at(5, 50),
        face: at(5, 53),
        brightest: Math.max(...below.filter((_, i) => i % 4 < 3)),
      };
      game.stage.add(new waggle.Light({ x: 50, y: 90, color: '#f00' }));
      const otherSide = at(50, 90);
      light.shadows = false;
      return { shapes, ignored, carried, wall, otherSide, through: at(50, 90) };
    });
    expect(colors).toEqual({
      shapes: {
        box: [DARK, DARK],
        circle: [DARK, LIT],
        wedge: [DARK, LIT],
        down: [DARK, LIT],
        up: [DARK, LIT],
        trigger: [LIT, LIT],
      },
      ignored: [LIT, LIT],
      carried: LIT,
      wall: { before: LIT, face: LIT, brightest: 0 },
      otherSide: about([255, 0, 0]),
      through: LIT,
    });

    const coarse = await page.run(() => {
      const { tiny, waggle } = window;
      const game = tiny.game(41, 8, { background: '#fff' });
      Object.assign(game.camera, { zoom: 4, x: -0.25 });
      game.stage.add(new waggle.Light({ radius: 16 }));
      game.stage.add(new waggle.Lighting({ pixelSize: 1 }));
      const row = [...tiny.pixels(game).slice(0, 41 * 4)].filter((_, i) => i % 4 === 0);
      return row.flatMap((level, x) => (x > 4 && level !== row[x - 1] ? x : []));
    });
    // The light changes just where the world's pixels do.
    expect(coarse).toEqual([5, 9, 13, 17, 21, 25, 29, 33, 37]);
  });

  test('random scenes are lit as a plain ray caster lights them', async () => {
    const page = await open();
    const { wrong, counts } = await page.run(async (count) => {
      await window.importFile('packages/engine/test/drawing/views/ray-caster.ts');
      return window.checkRandomLights(1, count);
    }, randomScenes);
    expect(wrong).toEqual([]);
    for (const count of Object.values(counts)) expect(count).toBeGreaterThan(randomScenes * 4);
  });

  test('a carried light stays in its bearer between steps', async () => {
    const page = await open();
    const colors = await page.run(async () => {
      const { tiny, waggle } = window;
      const { rendererOf } = (await window.importFile(
        'packages/engine/src/core/seams.ts',
      )) as typeof Seams;
      return ['entity', 'box', 'corner'].flatMap((kind) => {
        const game = tiny.game(100, 20, { background: '#fff' });
        const world = new waggle.CollisionWorld();
        const hero = game.stage.add(new waggle.Entity({ x: 20, y: 6, width: 8, height: 8 }));
        const body = kind === 'box' ? { x: 20, y: 6, width: 8, height: 8 } : hero;
        world.add(body);
        const at = kind === 'corner' ? 0 : 4;
        hero.add(new waggle.Light({ x: at, y: at, radius: 200 }));
        game.stage.add(new waggle.Lighting({ world }));
        hero.update = () => {
          world.move(body, 10, 0);
          hero.x = body.x;
        };
        game.step();
        game.step();
        return [0.3, 0.6, 0.9].map((rewind) => {
          const { moment } = rendererOf(game)!;
          Object.defineProperty(moment, 'rewind', { get: () => rewind, set() {} });
          return tiny.color(game, 80, 10);
        });
      });
    });
    expect(colors).toEqual(Array(9).fill(LIT));
  });

  test('what is empty stays empty, and what is translucent keeps its alpha', async () => {
    const page = await open();
    const { alone, inComposite } = await page.run(() => {
      const { tiny, waggle } = window;
      const draw = (background: string, pixelSize: number) => {
        const game = tiny.game(40, 10, { background });
        const holder = game.stage.add(
          pixelSize
            ? new waggle.Composite({ x: 10, width: 30, height: 10, clip: true })
            : new waggle.Entity({ x: 10 }),
        );
        tiny.box(holder, 'w', 0, 0, 10, 10);
        holder.add(new waggle.RectangleShape({ x: 10, width: 10, height: 10, fill: '#ff800080' }));
        holder.add(new waggle.Lighting({ ambient: '#808080', pixelSize }));
        const pixels = tiny.pixels(game);
        return [15, 25, 35].map((x) => [...pixels.slice(x * 4, x * 4 + 4)]);
      };
      return { alone: draw('transparent', 0), inComposite: draw('#00f', 2) };
    });
    const near = (...colors: number[][]) => colors.map((color) => about(color, 3));
    expect(alone).toEqual(near([128, 128, 128, 255], [128, 64, 0, 128], [0, 0, 0, 0]));
    expect(inComposite).toEqual(near([128, 128, 128, 255], [64, 32, 127, 255], [0, 0, 255, 255]));
  });

  test("one scene's light does not fall in another", async () => {
    const page = await open();
    const colors = await page.run(() => {
      const { tiny, waggle } = window;
      const game = tiny.game(90, 10, { background: '#fff' });
      const lamp = (x: number) => new waggle.Light({ x, y: 5, radius: 14 });
      game.stage.add(lamp(45));
      game.start({ enter: ({ stage }) => void stage.add(lamp(15)) });
      game.stop();
      game.use(waggle.ScenesPlugin).push({
        enter({ stage }) {
          stage.add(lamp(75));
          stage.add(new waggle.Lighting());
        },
      });
      game.step();
      return [15, 45, 75].map((x) => tiny.color(game, x, 5));
    });
    expect(colors).toEqual([DARK, LIT, LIT]);
  });

  test('a light moves with a layer that has parallax', async () => {
    const page = await open();
    const rows = await page.run(async () => {
      const { tiny, waggle } = window;
      const game = tiny.game(8, 2, { background: '#fff' });
      const layer = game.stage.add(await tiny.map(1, 1, () => 0)).layer('0');
      layer.parallaxX = 0.5;
      tiny.box(layer, 'g', 4, 0, 2, 2);
      layer.add(new waggle.Light({ x: 5, y: 1, radius: 1, image: tiny.art('w') }));
      game.stage.add(new waggle.Lighting());
      game.camera.teleport(8, 0);
      return tiny.spell(game);
    });
    expect(rows).toBe('..gg.... ..gg....');
  });

  test('a soft shadow spreads with distance, and lets no more light through', async () => {
    const page = await open();
    const { near, far, gained } = await page.run(() => {
      const { tiny, waggle } = window;
      const game = tiny.game(100, 60, { background: '#fff' });
      const world = new waggle.CollisionWorld();
      world.add({ x: 30, y: 30, width: 4, height: 30 });
      const light = game.stage.add(new waggle.Light({ y: 30, radius: 100, image: tiny.art('w') }));
      game.stage.add(new waggle.Lighting({ world }));
      const hard = tiny.pixels(game);
      light.softness = 8;
      const soft = tiny.pixels(game);
      const halfLit = (x: number) =>
        soft.filter((level, i) => i % 400 === x * 4 && level > 10 && level < 245).length;
      return {
        near: halfLit(45),
        far: halfLit(90),
        gained: soft.some((level, i) => level > hard[i]!),
      };
    });
    expect({ near, far, gained }).toEqual({
      near: about([3], 1)[0],
      far: about([12])[0],
      gained: false,
    });
  });

  test('still lights are painted once, and past the cache only the rest are', async () => {
    const page = await open();
    const repainted = await page.run(() => {
      const { tiny, waggle } = window;
      const game = tiny.game(8, 8);
      game.stage.add(new waggle.Lighting());
      let count = 0;
      const { prototype } = OffscreenCanvasRenderingContext2D;
      const { createRadialGradient } = prototype;
      prototype.createRadialGradient = function (...given) {
        count++;
        return createRadialGradient.apply(this, given);
      };
      return [40, 138].map((lights) => {
        for (let i = game.stage.children.length; i <= lights; i++)
          game.stage.add(new waggle.Light({ radius: 130, color: `rgb(${i} 0 0)` }));
        for (let frame = 0; frame < 3; frame++) {
          count = 0;
          game.step();
          game.render();
        }
        return count;
      });
    });
    expect(repainted).toEqual([0, 10]);
  });
}

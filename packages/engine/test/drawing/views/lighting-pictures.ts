import { expect, test } from 'vitest';
import { about, type OpenTiny } from './open-tiny.js';

const DARK = about([0, 0, 0], 0);
const LIT = [0, 1, 2].map(() => expect.toSatisfy((level: number) => level > 60, 'lit'));

export function testLighting(open: OpenTiny) {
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
      const below = tiny.pixels(game).slice(53 * 400);
      const wall = { before: at(5, 50), brightest: Math.max(...below.filter((_, i) => i % 4 < 3)) };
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
      wall: { before: LIT, brightest: 0 },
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
}

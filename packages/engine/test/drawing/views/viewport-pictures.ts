import { expect, test } from 'vitest';
import { about, type OpenTiny } from './open-tiny.js';

export function testViewports(open: OpenTiny) {
  test('a viewport shows the world through its own camera', async () => {
    const page = await open();
    const split = await page.run(() => {
      const { tiny, waggle } = window;
      const game = tiny.game(7, 1);
      let draws = 0;
      game.stage.add(new waggle.Entity({ draw: () => void draws++ }));
      const red = tiny.box(game.stage, 'r', 0, 0, 9);
      const green = tiny.box(red, 'g', 1, 0);
      const icon = tiny.box(red, 'y', 2, 0);
      icon.visible = false;
      tiny.box(game.stage, 'b', 100, 0).raised = true;
      const half = (x: number) =>
        game.hud.add(new waggle.Viewport({ x, width: 3, height: 1, replacesMainView: true }));
      const [left, right] = [half(0), half(4)];
      right.camera.x = 100;
      right.camera.zoom = 2;
      const both = tiny.spell(game);
      const drawsOfBoth = draws;
      right.x = 0;
      const overlapping = tiny.spell(game);
      right.x = 4;
      left.exclude = (entity) => entity === green;
      left.reveal = (entity) => entity === icon;
      const filtered = tiny.spell(game);
      left.source = green;
      left.background = '#fff';
      const subtree = tiny.spell(game);
      left.alpha = 0.5;
      const faded = tiny.color(game, 1, 0);
      game.hud.destroyChildren();
      return { both, overlapping, drawsOfBoth, filtered, subtree, faded, after: tiny.spell(game) };
    });
    expect(split).toEqual({
      both: 'rgr.bb.',
      overlapping: 'bb.....',
      drawsOfBoth: 2,
      filtered: 'rry.bb.',
      subtree: 'wgw.bb.',
      faded: about([0, 128, 0]),
      after: 'rgrrrrr',
    });

    const others = await page.run(() => {
      const { tiny, waggle } = window;
      const game = tiny.game(6, 1);
      tiny.box(game.stage, 'r', 0, 0);
      game.stage.add(new waggle.Viewport({ x: 2, width: 4, height: 1, background: '#00f' }));
      const mirror = tiny.spell(game);

      const turning = tiny.game(6, 3);
      turning.stage.add(new waggle.Sprite(tiny.art('rgb', 'w..', '...')));
      const port = turning.hud.add(new waggle.Viewport({ x: 3, width: 3, height: 3 }));
      port.camera.rotation = Math.PI / 2;
      const turned = tiny.spell(turning);
      const inSnapshot = tiny.spell(waggle.snapshot(turning));

      const layered = tiny.game(8, 1);
      const sky = { parallaxX: 0.5, parallaxY: 0 };
      layered.stage.add(new waggle.Background(tiny.art('b...'), sky));
      const trees = layered.stage.add(new waggle.Scenery());
      tiny.box(trees, 'g', 1, 0);
      tiny.box(trees, 'y', 4003, 0);
      layered.hud.add(new waggle.Viewport({ x: 4, width: 4, height: 1 })).camera.x = 4002;
      layered.render();
      return { mirror, turned, inSnapshot, layered: tiny.spell(layered) };
    });
    expect(others).toEqual({
      mirror: 'r.rbbb',
      turned: 'rgbb.. w..g.. ...rw.',
      inSnapshot: 'rgbb.. w..g.. ...rw.',
      layered: 'bg...y.b',
    });
  });

  test('each view keeps its own pages of a map', async () => {
    const page = await open();
    const result = await page.run(async () => {
      const { tiny, waggle } = window;
      const game = tiny.game(400, 200);
      const map = game.stage.add(
        await tiny.map(
          400,
          400,
          () => 1,
          (x) => (x < 200 ? 0 : 2),
        ),
      );
      const add = (x: number, width: number) =>
        game.hud.add(new waggle.Viewport({ x, width, height: width }));
      const [right, minimap] = [add(200, 200), add(0, 40)];
      right.camera.teleport(900, 500);
      right.camera.zoom = 2;
      minimap.camera.zoom = 40 / 1600;
      const first = tiny.countDraws(game);
      game.render();
      const steady = tiny.countDraws(game);
      const colors = () =>
        [
          [5, 5],
          [35, 5],
          [100, 100],
          [201, 1],
        ].map(([x, y]) => tiny.color(game, x!, y!).indexOf(255));
      const before = colors();
      map.tileLayer('1').setTile({ x: 225, y: 125 }, 1);
      map.tileLayer('1').setTile({ x: 50, y: 50 }, 2);
      const patching = tiny.countDraws(game);
      const edited = colors();
      minimap.exclude = ({ name }) => name === '1';
      return { first, steady, patching, before, edited, excluded: colors() };
    });
    // Far fewer than the 240,000 tiles that the minimap covers.
    expect(result.first).toBeLessThan(12_000);
    expect(result.steady).toBeLessThanOrEqual(8);
    // Painting the minimap again would take 2,400 by itself.
    expect(result.patching).toBeLessThan(600);
    expect(result).toMatchObject({
      before: [0, 1, 0, 1],
      edited: [1, 1, 0, 0],
      excluded: [0, 0, 0, 0],
    });
  });

  test('a camera keeps the picture right as it zooms, pans and shakes', async () => {
    const page = await open();
    const result = await page.run(() => {
      const { tiny, waggle } = window;
      const lines = tiny.game(60, 1);
      for (let i = 0; i < 20; i++) tiny.box(lines.stage, 'w', 10 + i * 4, 0);
      tiny.box(lines.stage, 'w', 100, 0, 0);
      lines.camera.zoom = 0.5;
      const counts = [0, 1, 2, 3].map((x) => {
        lines.camera.x = x;
        return tiny.spell(lines).split('w').length - 1;
      });

      const level = tiny.game(8, 4);
      level.camera.bounds = tiny.box(level.stage, 'g', 0, 0, 40, 40);
      tiny.box(level.stage, 'r', 7, 0);
      level.camera.shake(3);
      const frames = Array.from({ length: 18 }, () => (level.step(), tiny.spell(level)));

      const far = tiny.game(8, 1);
      const stripes = tiny.art('rgbwy..');
      far.stage.add(new waggle.Background(stripes, { parallaxX: 0.5 }));
      far.camera.follow({ x: 20, y: 0, width: 0, height: 1 }, { smoothing: 0.5 });
      const backdrop = [tiny.spell(far)];
      far.camera.zoom = 2;
      far.step();
      backdrop.push(tiny.spell(far), tiny.spell(waggle.snapshot(far)));
      const outside = frames.filter((frame) => frame.includes('.')).length;
      return { counts, outside, isShaken: new Set(frames).size > 1, backdrop };
    });
    expect(result).toEqual({
      counts: [20, 20, 20, 20],
      outside: 0,
      isShaken: true,
      backdrop: ['gbwy..rg', 'wwyy....', 'wwyy....'],
    });
  });
}

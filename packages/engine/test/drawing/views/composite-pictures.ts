import { expect, test } from 'vitest';
import { ON_WEBGL } from '../../../../../test-support/index.js';
import { about, type OpenTiny } from './open-tiny.js';

export function testComposites(open: OpenTiny) {
  test('a composite is one picture, which masks cut', async () => {
    const page = await open();
    const looks = await page.run(() => {
      const { tiny, waggle } = window;
      const game = tiny.game(6, 1);
      tiny.box(game.stage, 'b', 0, 0, 6);
      const card = game.stage.add(new waggle.Composite({ x: 1, alpha: 0.5 }));
      tiny.box(card, 'r', 0, 0, 4);
      const top = tiny.box(card, 'g', 1, 0, 2);
      const faded = tiny.color(game, 2, 0);
      card.alpha = 1;
      top.blendMode = 'destination-out';
      const holed = tiny.spell(game);
      top.blendMode = null;
      card.blendMode = 'destination-over';
      const behind = tiny.spell(game);
      card.blendMode = null;
      card.tint = waggle.createTint({ flash: '#fff' });
      top.tint = waggle.createTint({ flash: '#ff0' });
      const tinted = tiny.spell(game);
      top.x = 3;
      const tintedAgain = tiny.spell(game);
      card.tint = top.tint = null;
      const inner = card.add(new waggle.Composite());
      tiny.box(inner, 'y', 0, 0, 3);
      tiny.box(inner, 'w', 1, 0).blendMode = 'destination-out';
      return { faded, holed, behind, tinted, tintedAgain, nested: tiny.spell(game) };
    });
    expect(looks).toEqual({
      faded: about([0, 128, 128]),
      holed: 'brbbrb',
      behind: 'bbbbbb',
      tinted: 'bwwwwb',
      tintedAgain: 'bwwwww',
      nested: 'byrygg',
    });

    const masks = await page.run(() => {
      const { tiny, waggle } = window;
      const game = tiny.game(6, 1);
      const holder = game.stage.add(new waggle.Composite({ x: 1, width: 4, height: 1 }));
      const content = tiny.box(holder, 'r', -1, 0, 6);
      const withMask = (mask: typeof holder.mask) => {
        holder.mask = mask;
        return [false, true].map((invert) => ((holder.invertMask = invert), tiny.spell(game)));
      };
      const shape = withMask(waggle.roundedBox(0));
      const loose = withMask(new waggle.Sprite(tiny.art('w.w')));
      const inWorld = tiny.box(game.stage, 'g', 4, 0);
      inWorld.visible = false;
      const elsewhere = withMask(inWorld);
      const child = withMask(tiny.box(holder, 'g', 1, 0));
      withMask(new waggle.RectangleShape({ width: 4, height: 1, alpha: 0.25 }));
      const faint = tiny.color(game, 1, 0);
      withMask(game.stage);
      content.raised = true;
      holder.mask = waggle.roundedBox(0);
      return { shape, loose, elsewhere, child, faint, raised: tiny.spell(game) };
    });
    expect(masks).toEqual({
      shape: ['.rrrr.', 'r....r'],
      loose: ['.r.r..', 'r.r.rr'],
      elsewhere: ['....r.', 'rrrr.r'],
      child: ['..r...', 'rr.rrr'],
      faint: about([191, 0, 0]),
      raised: 'rrrrrr',
    });

    const acrossCamera = await page.run(() => {
      const { tiny, waggle } = window;
      return (['stage', 'hud'] as const).map((place) => {
        const game = tiny.game(6, 1);
        game.camera.x = 2;
        const holder = game[place].add(new waggle.Composite());
        tiny.box(holder, 'r', 0, 0, 8);
        holder.mask = tiny.box(place === 'hud' ? game.stage : game.hud, 'g', 3, 0);
        holder.mask.visible = false;
        return tiny.spell(game);
      });
    });
    expect(acrossCamera).toEqual(['...r..', '.r....']);

    const sharpness = await page.run(() => {
      const { tiny, waggle } = window;
      const draw = (holder: InstanceType<typeof waggle.Entity>, zoom: number) => {
        const game = tiny.game(64, 64, { pixelArt: false });
        game.stage.add(holder).teleport(1, 2);
        holder.add(new waggle.Sprite(tiny.art('rg', 'bw'), { width: 6, height: 6 }));
        holder.add(new waggle.CircleShape({ x: 7, radius: 3 }));
        holder.add(new waggle.Entity({ draw: (ctx) => ctx.strokeRect(2, 8, 80, 4) }));
        game.background = '#888';
        game.render();
        game.camera.zoom = zoom;
        return tiny.pixels(game);
      };
      const differences = (cached: boolean) =>
        [1, 4].map((zoom) =>
          tiny.difference(
            draw(new waggle.Composite({ cached }), zoom),
            draw(new waggle.Entity(), zoom),
          ),
        );
      return Math.max(...differences(false), ...differences(true));
    });
    // Browsers smooth a curve a little differently from canvas to canvas. A blur would be far more.
    expect(sharpness).toBeLessThanOrEqual(64);
  });

  test('a cached composite is kept, and memory is given back', async () => {
    const page = await open();
    const cached = await page.run(() => {
      const { tiny, waggle } = window;
      const game = tiny.game(4, 2);
      const still = game.stage.add(new waggle.Composite({ cached: true }));
      const dot = tiny.art('r');
      for (let i = 0; i < 1000; i++) still.add(new waggle.Sprite(dot));
      const green = tiny.box(still, 'g', 1, 0);
      const seen = [tiny.spell(game)];
      const draws = tiny.countDraws(game);
      green.x = 2;
      still.x = 1;
      seen.push(tiny.spell(game));
      still.rotation = Math.PI / 2;
      seen.push(tiny.spell(game));
      still.rotation = 0;
      still.refresh();
      seen.push(tiny.spell(game));
      green.x = 0;
      still.margin = 4;
      seen.push(tiny.spell(game));
      tiny.box(still, 'b', 9000, 0);
      still.refresh();
      game.render();
      game.camera.x = 9000;
      return { draws, seen: [...seen, tiny.spell(game)] };
    });
    expect(cached).toEqual({
      draws: 1,
      seen: ['rg.. ....', '.rg. ....', 'r... g...', '.r.g ....', '.g.. ....', '.b.. ....'],
    });

    // The rest counts canvases. `webgl.slow.test.ts` counts textures.
    if (ON_WEBGL) return;
    const memory = await page.run(() => {
      const { tiny, waggle } = window;
      const made: { width: number; height: number }[] = [];
      window.OffscreenCanvas = class extends OffscreenCanvas {
        constructor(width: number, height: number) {
          super(width, height);
          made.push(this);
        }
        override transferToImageBitmap() {
          const bitmap = super.transferToImageBitmap();
          made.push(bitmap);
          return bitmap;
        }
      };
      const held = () => made.filter(({ width }) => width).length;
      const game = tiny.game(64, 64);
      const add = (cached: boolean) =>
        tiny.box(game.stage.add(new waggle.Composite({ cached })), 'r', 20, 20, 8, 8);
      for (let i = 0; i < 50; i++) add(false);
      add(true);
      game.render();
      const counts = [held(), made.length];
      game.render();
      const madeAgain = made.length - counts[1]!;
      game.stage.destroyChildren();
      for (let i = 0; i < 122; i++) game.render();
      const whenIdle = held();
      add(false);
      add(true);
      game.render();
      game.destroy();
      return { inUse: counts[0], madeAgain, whenIdle, atTheEnd: held() };
    });
    expect(memory).toEqual({ inUse: 2, madeAgain: 0, whenIdle: 0, atTheEnd: 0 });
  });

  test('a cached composite goes back with a restored state', async () => {
    const page = await open();
    const pictures = await page.run(() => {
      const { tiny, waggle } = window;
      const game = tiny.game(2, 1);
      const still = game.stage.add(new waggle.Composite({ cached: true }));
      const dot = tiny.box(still, 'r', 0, 0);
      game.step();
      const state = waggle.captureState(game);
      dot.x = 1;
      still.refresh();
      const later = tiny.spell(game);
      waggle.restoreState(game, state);
      return [later, tiny.spell(game)];
    });
    expect(pictures).toEqual(['.r', 'r.']);
  });

  test('a snapshot is a picture of the screen or a subtree', async () => {
    const page = await open();
    const pictures = await page.run(() => {
      const { tiny, waggle } = window;
      const game = tiny.game(4, 1, { background: '#00f' });
      game.camera.x = 10;
      const group = game.stage.add(new waggle.Entity({ x: 11 }));
      const red = tiny.box(group, 'r', 0, 0, 2);
      tiny.box(red, 'g', 1, 0);
      tiny.box(game.hud, 'w', 3, 0);
      const screen = waggle.snapshot(game);
      const area = { x: 1, y: 0, width: 2, height: 1 };
      const part = waggle.snapshot(game, null, { scale: 2, area });
      const reach = waggle.snapshot(game, group);
      Object.assign(red, { x: 500, rotation: 1, scaleX: 3, visible: false });
      const upright = waggle.snapshot(game, red);
      game.stage.add(new waggle.Sprite(upright, { x: 10 }));
      return [screen, part, reach, upright, game].map(tiny.spell);
    });
    expect(pictures).toEqual(['brgw', 'rrgg rrgg', 'rg', 'rg', 'rgbw']);
  });
}

// Firefox's `privacy.resistFingerprinting` answers `getImageData` with noise.
import { describe, expect, test } from 'vitest';
import { BROWSERS, useBrowser } from '../../../../test-support/index.js';
import { about } from '../drawing/views/open-tiny.js';

describe.each(BROWSERS)('in %s, while pixel reads give noise', (browser) => {
  const open = useBrowser(browser);
  const openNoisy = async () => {
    const page = await open();
    await page.run(async () => {
      await window.importFile('packages/engine/test/drawing/tint/noise.ts');
    });
    return page;
  };

  test('any CSS color is read rightly', async () => {
    const page = await openNoisy();
    // prettier-ignore
    const colors = ['#203040', '#F80', '#0f08', 'teal', 'hsl(90 80% 50% / .7)', 'transparent', 'oklch(70% 0.1 200)', 'lab(50 20 -30 / 50%)', 'color(srgb 0 none 1)', 'color(display-p3 .4 .5 .6)', 'nonsense'];
    const pairs = await page.run(async (colors) => {
      const { readColor, createScratch } = (await window.importFile(
        'packages/engine/src/drawing/tint/seams.ts',
      )) as typeof import('../../src/drawing/tint/seams.js');
      const { result } = await window.withNoise(() => colors.map((color) => [...readColor(color)]));
      return colors.map((fillStyle, i) => {
        const ctx = Object.assign(createScratch(), { fillStyle });
        ctx.fillRect(0, 0, 1, 1);
        return { read: result[i]!, painted: [...ctx.getImageData(0, 0, 1, 1).data] };
      });
    }, colors);
    for (const { read, painted } of pairs) expect(read).toEqual(about(painted));
  });

  // WebKit has no `ctx.filter` to go around the noise with.
  test.skipIf(browser === 'WebKit')(
    'a color is keyed out, and a color matrix applies',
    async () => {
      const page = await openNoisy();
      const picture = await page.run(async () => {
        const { tiny, waggle } = window;
        const { keyOut } = (await window.importFile(
          'packages/engine/src/drawing/tint/seams.ts',
        )) as typeof import('../../src/drawing/tint/seams.js');
        const game = tiny.game(7, 1, { background: '#00f' });
        // prettier-ignore
        const effects = [waggle.colorMatrix([0, 1, 0, 0, 0,  1, 0, 0, 0, 0,  0, 0, 1, 0, 0,  0, 0, 0, 1, 0])];
        await window.withNoise(async () => {
          game.stage.add(new waggle.Sprite(await keyOut(tiny.art('ryw'), [255, 255, 0])));
          game.stage.add(new waggle.Sprite(await keyOut(tiny.art('y'), [255, 254, 0]), { x: 3 }));
          game.stage.add(new waggle.Sprite(tiny.art('r.g'), { x: 4, effects }));
          game.render();
        });
        return tiny.spell(game);
      });
      expect(picture).toBe('rbwygbr');
    },
  );

  test.each(['Canvas 2D', 'WebGL'])('tints and 300 flashes read nothing on %s', async (kind) => {
    const page = await openNoisy();
    const { reads, colors } = await page.run(async (kind) => {
      const { tiny, waggle } = window;
      const renderer = kind === 'WebGL' ? { renderer: waggle.webgl({ force: true }) } : {};
      const game = tiny.game(3, 1, { background: '#203040', ...renderer });
      const tint = waggle.createTint({ color: 'rgb(255 128 0)', brightness: 0.5 });
      game.stage.add(new waggle.Sprite(tiny.art('w'), { tint }));
      const dot = tiny.art('b');
      const { reads } = await window.withNoise(() => {
        for (let i = 0; i < 300; i++)
          waggle.flash(game.stage.add(new waggle.Sprite(dot, { x: 1 })), { color: 'lime' });
        game.render();
      });
      return { reads, colors: [0, 1, 2].map((x) => tiny.color(game, x, 0)) };
    }, kind);
    expect(colors).toEqual([about([128, 64, 0]), [0, 255, 0], [32, 48, 64]]);
    expect(reads).toBe(0);
  });
});

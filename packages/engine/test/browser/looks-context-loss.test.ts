import { expect, test } from 'vitest';
import { launchBrowser, screenshot } from '../../../../test-support/index.js';
import { openTinyGame } from './looks-canvas.js';

test('tints and backgrounds are made again after the context is lost', async () => {
  // With no GPU process to lose, cached pictures would survive.
  const browser = await launchBrowser(['--use-angle=swiftshader', '--ignore-gpu-blocklist']);
  const page = await openTinyGame({ width: 400, height: 300 });
  const state = await page.evaluateHandle(() => {
    const { game, waggle, art } = window;
    const tint = waggle.createTint({ color: '#f00' });
    const frame = waggle.createFrame(art('w'));
    const copy = () => tint.frame(frame, window.seams.rendererOf(game)!);
    game.stage.add(new waggle.Background(art('b')));
    game.stage.add(new waggle.Sprite(frame, { width: 50, height: 50, tint }));
    game.render();
    const state = { restored: false, first: copy(), copy };
    game.on('contextrestored', () => (state.restored = true));
    return state;
  });

  await (await browser.newBrowserCDPSession()).send('Browser.crashGpuProcess');
  await expect.poll(() => state.evaluate(({ restored }) => restored)).toBe(true);
  const pixels = await screenshot(page);
  expect([pixels.at(25, 25), pixels.at(300, 200)]).toEqual(['#ff0000', '#0000ff']);
  expect(await state.evaluate(({ first, copy }) => copy() === first)).toBe(false);
});

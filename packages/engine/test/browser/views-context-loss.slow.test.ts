import { expect, test } from 'vitest';
import { launchBrowser, screenshot } from '../../../../test-support/index.js';
import { openTinyGame } from './looks-canvas.js';

test('composites, masks and lights are made again after the context is lost', async () => {
  // With no GPU process to lose, cached pictures would survive.
  const browser = await launchBrowser(['--use-angle=swiftshader', '--ignore-gpu-blocklist']);
  const page = await openTinyGame({ width: 600, height: 300 });
  const state = await page.evaluateHandle(() => {
    const { game, waggle } = window;
    const box = { width: 300, height: 300 };
    for (const cached of [false, true]) {
      const holder = new waggle.Composite({
        x: cached ? 300 : 0,
        ...box,
        mask: waggle.circle(),
        cached,
      });
      game.stage.add(holder).add(new waggle.RectangleShape({ ...box, fill: '#ff0' }));
    }
    game.stage.add(new waggle.Light({ x: 450, y: 150, radius: 290, color: '#0f0' }));
    game.stage.add(new waggle.Lighting({ ambient: '#f00' }));
    game.render();
    const state = { restored: false };
    game.on('contextrestored', () => (state.restored = true));
    return state;
  });

  await (await browser.newBrowserCDPSession()).send('Browser.crashGpuProcess');
  await expect.poll(() => state.evaluate(({ restored }) => restored)).toBe(true);
  const pixels = await screenshot(page);
  expect([pixels.at(150, 150), pixels.at(450, 150), pixels.at(305, 5)]).toEqual([
    '#ff0000',
    expect.stringMatching(/^#fff.00$/),
    '#000000',
  ]);
});

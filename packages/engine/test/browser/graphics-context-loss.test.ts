import { expect, test } from 'vitest';
import { launchBrowser, screenshot } from '../../../../test-support/index.js';
import { png } from '../files/assets/fixtures.js';
import { findColor, openGame } from './core-game.js';

test('a lost context comes back with the same picture, even while the loop is stopped', async () => {
  // With no GPU process to lose, cached pictures would survive.
  const browser = await launchBrowser(['--use-angle=swiftshader', '--ignore-gpu-blocklist']);
  const { page, game } = await openGame();
  const sheet = png(512, 256, (x) => (x < 256 ? 0x00ff00ff : 0xff0000ff));
  const restored = await game.evaluateHandle(
    async (engine, url) => {
      const { Sprite, Text, createFrame, loadImage } = window.waggle;
      const image = await loadImage(url);
      const half = (x: number) => createFrame(image, { x, y: 0, width: 256, height: 256 });
      // The scaled frame is drawn from a cached copy.
      engine.stage.add(new Sprite(half(0), { width: 100, height: 100 }));
      engine.stage.add(new Sprite(half(256), { x: 100 }));
      engine.hud.add(new Text('Score', { y: 200, font: '30px serif', alpha: 0.5 }));
      engine.render();
      const restored = { count: 0 };
      engine.on('contextrestored', () => restored.count++);
      return restored;
    },
    `data:image/png;base64,${sheet.toString('base64')}`,
  );
  const before = await screenshot(page);
  expect(findColor(before, '#00ff00')).toEqual({ x: 0, y: 0, width: 100, height: 100 });

  await (await browser.newBrowserCDPSession()).send('Browser.crashGpuProcess');
  await expect.poll(() => restored.evaluate(({ count }) => count)).toBe(1);
  expect(Buffer.compare((await screenshot(page)).data, before.data)).toBe(0);
});

import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { build, defaultClientConditions } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import {
  failOnConsoleErrors,
  launchBrowser,
  openPage,
  screenshot,
  serveFolder,
} from '../../../../test-support/index.js';
import type { Pixels } from '../../../../test-support/index.js';
import type { Rect } from '../../src/index.js';
import { FILES, svg } from '../files/assets/fixtures.js';
import { scratchFolder, tmxMap } from '../world/tilemap/maps.js';
import type { game as WholeGame } from './whole-game.js';

const ZSTD_CELLS = 'KLUv/QRowQAAAQAAAAAAAAACAACACAAAAAMAAOAAAAAAmcVO5Q==';
const { folder, write } = scratchFolder();
let site: string;

beforeAll(async () => {
  // With no GPU process to lose, cached pictures would survive.
  await launchBrowser(['--use-angle=swiftshader', '--ignore-gpu-blocklist']);
  const data = `<data encoding="base64" compression="zstd">${ZSTD_CELLS}</data>`;
  write('zstd.tmx', tmxMap(`<layer name="Ground" width="3" height="2">${data}</layer>`));
  write('vector.svg', svg('width="512" height="512"'));
  cpSync(join(FILES, 'slab.ttf'), join(folder, 'slab.ttf'));
  cpSync(join(import.meta.dirname, '../play/audio/files/tone.ogg'), join(folder, 'tone.ogg'));
  write('style.css', 'body { margin: 0 } canvas { display: block }');
  const source = JSON.stringify(join(import.meta.dirname, 'whole-game.ts'));
  write('main.js', `import { game } from ${source}; window.wholeGame = game;`);
  write(
    'index.html',
    `<!doctype html><link rel="icon" href="art/gem.png"><link rel="stylesheet" href="style.css">
    <canvas></canvas><script type="module" src="main.js"></script>`,
  );
  await build({
    root: folder,
    logLevel: 'error',
    resolve: { conditions: ['waggle-source', ...defaultClientConditions] },
    // Beside the game's files.
    build: { outDir: '.', emptyOutDir: false },
  });
  site = await serveFolder(folder, {
    headers: { 'Content-Security-Policy': "default-src 'self'" },
  });
});

async function open() {
  const page = await openPage();
  failOnConsoleErrors(page);
  await page.goto(site);
  await page.getByRole('textbox').waitFor({ state: 'attached' });
  return { page, game: await page.evaluateHandle<typeof WholeGame>('wholeGame') };
}

test("all of the engine works under the policy default-src 'self'", async () => {
  const { page, game } = await open();
  await page.mouse.click(640, 380);
  await expect.poll(() => page.evaluate('document.activeElement.localName')).toBe('input');
  await page.keyboard.type('Bee');
  await page.keyboard.press('Enter');
  await expect.poll(() => game.evaluate(({ slot }) => slot.load())).toBe('Bee');
  await expect.poll(() => game.evaluate((game) => game.isSounding())).toBe(true);

  await page.mouse.click(700, 550);
  await page.keyboard.press('Backquote');
  await page.getByRole('button', { name: 'Boxes' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save' }).click();
  const recording = await (await download).path();
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Load' }).click();
  expect(await game.evaluate(({ violations }) => violations)).toEqual([]);
  await Promise.all([page.waitForEvent('load'), (await chooser).setFiles(recording)]);
  await expect.poll(() => page.getByRole('textbox').inputValue()).toBe('Bee');
  expect(await page.evaluate('wholeGame.violations')).toEqual([]);
});

function colorsIn(pixels: Pixels, { x, y, width, height }: Rect) {
  return Array.from({ length: width * height }, (_, i) =>
    pixels.at(x + (i % width), y + i / width),
  );
}

test('every kind of picture is as before, each time that a lost context is restored', async () => {
  const { page, game } = await open();
  const cells = await game.evaluate(({ cells }) => cells);
  async function look() {
    // A map makes its pages once it has stood still for a frame.
    await game.evaluate(({ engine }) => [
      engine.stop(),
      engine.render(),
      engine.render(),
      engine.render(),
    ]);
    const pixels = await screenshot(page);
    return cells.map((cell) => colorsIn(pixels, cell).join());
  }
  const before = await look();
  expect(cells.filter((_, i) => !/#(?!000000)/.test(before[i]!))).toEqual([]);

  const session = await page.context().browser()!.newBrowserCDPSession();
  for (const isRunning of [false, true]) {
    const news = await game.evaluateHandle(({ engine }, isRunning) => {
      if (isRunning) engine.start();
      return { restored: new Promise((resolve) => engine.on('contextrestored', resolve)) };
    }, isRunning);
    await session.send('Browser.crashGpuProcess');
    await news.evaluate(({ restored }) => restored);
    const after = await look();
    expect(cells.filter((_, i) => after[i] !== before[i]).map(({ name }) => name)).toEqual([]);
  }
});

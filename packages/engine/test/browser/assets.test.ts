import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import type { Page } from 'playwright-core';
import { build } from 'vite';
import { describe, expect, test } from 'vitest';
import {
  openBlank,
  openPage,
  serveBuild,
  serveDev,
  serveFolder,
} from '../../../../test-support/index.js';
import {
  FILES,
  RASTER_FILES,
  SVG_SIZES,
  atlasJson,
  png,
  svg,
  tempFolder,
} from '../files/assets/fixtures.js';

/** Each image's size and the colour of its last pixel. */
function inspect(page: Page, urls: string[]) {
  const inspectAll = (urls: string[]) =>
    Promise.all(
      urls.map(async (url) => {
        const image = await window.waggle.loadImage(url);
        const context = new OffscreenCanvas(1, 1).getContext('2d')!;
        context.drawImage(image, 1 - image.width, 1 - image.height);
        const color = [...context.getImageData(0, 0, 1, 1).data];
        return { width: image.width, height: image.height, color };
      }),
    );
  return page.evaluate(inspectAll, urls);
}

test('images have the sizes that Node reads from their headers', async () => {
  const page = await openBlank({ folder: FILES });
  expect(await inspect(page, RASTER_FILES)).toMatchObject(
    RASTER_FILES.map(() => ({ width: 7, height: 3 })),
  );
  const urls = SVG_SIZES.map(([root]) => `data:image/svg+xml,${encodeURIComponent(svg(root))}`);
  expect(await inspect(page, urls)).toMatchObject(
    SVG_SIZES.map(([, width, height]) => ({
      width,
      height,
      color: [0, 128, 255, expect.any(Number)],
    })),
  );
});

test("a PNG's gamma does not shift its colours", async () => {
  const bytes = png(1, 1, () => 0x4080c0ff);
  const chunk = Buffer.from('\0\0\0\x04gAMA\0\0\0\0\0\0\0\0');
  chunk.writeUInt32BE(100_000, 8);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, 12)), 12);
  const headerEnd = 33;
  const linear = Buffer.concat([bytes.subarray(0, headerEnd), chunk, bytes.subarray(headerEnd)]);
  const [image] = await inspect(await openBlank(), [
    `data:image/png;base64,${linear.toString('base64')}`,
  ]);
  expect(image?.color).toEqual([0x40, 0x80, 0xc0, 255]);
});

test("a relative URL follows the page's <base>", async () => {
  const page = await openBlank({ folder: join(FILES, '..'), html: '<base href="files/">' });
  expect(await inspect(page, ['plain.png'])).toMatchObject([{ width: 7 }]);
});

test('a file that does not decode is named', async () => {
  const page = await openBlank({ folder: FILES });
  await expect(inspect(page, ['slab.ttf'])).rejects.toThrow(/slab\.ttf: .*decoded/);
  await expect(
    page.evaluate(() => window.waggle.loadFont('plain.png', { family: 'Slab' })),
  ).rejects.toThrow(/plain\.png: .*font/i);
});

test('a font is in use as soon as it has loaded', async () => {
  const page = await openBlank({ folder: FILES });
  const result = await page.evaluate(async () => {
    const family = await window.waggle.loadFont('slab.ttf', { family: 'Slab 2P', weight: '700' });
    const context = document.createElement('canvas').getContext('2d')!;
    context.font = `bold 10px "${family}"`;
    return [
      Math.round(context.measureText('AAA').width),
      [...document.fonts].map((face) => face.weight),
    ];
  });
  expect(result).toEqual([60, ['700']]);
});

describe('a Vite project', () => {
  const engine = join(import.meta.dirname, '../../src/index.ts');

  function project(assetsInlineLimit: number) {
    const config = {
      base: './',
      resolve: { alias: { 'waggle-engine': engine }, conditions: ['waggle-source', 'browser'] },
      build: { assetsInlineLimit },
    };
    return tempFolder({
      'vite.config.mjs': `export default ${JSON.stringify(config)};`,
      'index.html': '<!doctype html><script type="module" src="main.js"></script>',
      'public/art/sprites.json': atlasJson('my sheet.png'),
      'public/art/my sheet.png': png(8, 8),
      'src/sprites.json': atlasJson('sheet.png'),
      'src/sheet.png': png(9, 9),
      'src/icon.svg': svg('width="7" height="3"'),
      'src/slab.ttf': readFileSync(join(FILES, 'slab.ttf')),
      'main.js': `
        import { loadAssets, loadAtlas, loadFont, loadImage } from 'waggle-engine';
        import atlas from './src/sprites.json?url';
        import sheet from './src/sheet.png?url';
        import inlined from './src/sheet.png?inline';
        import icon from './src/icon.svg?url';
        import font from './src/slab.ttf?url';
        const width = (load) => load.then(
          (asset) => (asset.frame?.('hero.png').image ?? asset).width,
          (error) => error.message,
        );
        window.result = loadAssets({
          inPublic: width(loadAtlas('art/sprites.json')),
          resolved: width(loadAtlas(atlas, { resolve: () => sheet })),
          unresolved: width(loadAtlas(atlas)),
          imported: width(loadImage(sheet)),
          inlined: width(loadImage(inlined)),
          icon: width(loadImage(icon)),
          missing: width(loadImage('missing.png')),
          font: loadFont(font, { family: 'Slab' }),
        });`,
    });
  }

  const run = async (url: string) => (await openPage(url)).evaluate('window.result');
  const loaded = { inPublic: 8, resolved: 9, imported: 9, inlined: 9, icon: 7, font: 'Slab' };

  test('in development, where a missing file is answered with the index page', async () => {
    const url = await serveDev(project(0));
    expect(await run(url)).toEqual({
      ...loaded,
      unresolved: 9,
      missing: expect.stringContaining(`${url}missing.png: an HTML page came back`),
    });
  });

  test.each([
    ['hashed', 0],
    ['inlined', 100_000],
  ])('built with %s files, under a sub-path', async (_, inlineLimit) => {
    const url = await serveBuild(project(inlineLimit));
    expect(await run(url)).toEqual({
      ...loaded,
      unresolved: expect.stringMatching(/sheet\.png.*404.*public\/.*`resolve`/s),
      missing: `Could not load ${url}missing.png: the server answered 404`,
    });
  });

  test("built with hashed files, under the policy default-src 'self'", async () => {
    const root = project(0);
    await build({ root, logLevel: 'error' });
    const headers = { 'Content-Security-Policy': "default-src 'self'" };
    expect(await run(await serveFolder(join(root, 'dist'), { headers }))).toMatchObject({
      ...loaded,
      inlined: expect.stringContaining('Could not load data:'),
    });
  });
});

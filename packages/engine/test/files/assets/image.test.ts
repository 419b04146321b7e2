import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { loadImage } from '../../../src/files/assets/index.js';
import { readImageSize } from '../../../src/files/assets/platform/image-size.js';
import { FILES, RASTER_FILES, SVG_SIZES, png, svg, tempFolder } from './fixtures.js';

afterEach(() => vi.unstubAllEnvs());

describe('sizes in Node', () => {
  test.each(RASTER_FILES)('%s', async (name) => {
    expect(await loadImage(join(FILES, name))).toMatchObject({ width: 7, height: 3 });
  });

  test.each(SVG_SIZES)('<svg %s>', async (attributes, width, height) => {
    const url = `data:image/svg+xml,${encodeURIComponent(svg(attributes))}`;
    expect(await loadImage(url)).toMatchObject({ width, height });
  });

  test('a file that is cut short gives its true size or a plain reason', () => {
    fc.assert(
      fc.property(fc.constantFrom(...RASTER_FILES), fc.nat(250), (name, length) => {
        let outcome;
        try {
          outcome = JSON.stringify(
            readImageSize(readFileSync(join(FILES, name)).subarray(0, length)),
          );
        } catch (error) {
          outcome = String(error);
        }
        expect(outcome).toMatch(/"width":7,"height":3|cut short|not a PNG/);
      }),
      { numRuns: 1000 },
    );
  });

  test('a format that browsers do not show is refused', () => {
    expect(() => readImageSize(Buffer.from('P6\n7 3\n255\n'))).toThrow('not a PNG');
  });

  test('another kind of file is refused by name', async () => {
    await expect(loadImage(join(FILES, 'slab.ttf'))).rejects.toThrow(/slab\.ttf: it is not a PNG/);
  });
});

describe('finding a file in Node', () => {
  function game() {
    const root = tempFolder({
      'public/hero.png': png(1, 1),
      'public/my art/100%.png': png(2, 1),
      'hero.png': png(3, 1),
      'src/no #1.png': png(4, 1),
    });
    vi.stubEnv('WAGGLE_ROOT', root);
    return root;
  }

  test.each([
    ['hero.png', 1],
    ['./hero.png', 1],
    ['/hero.png', 1],
    ['hero.png?v=2#top', 1],
    ['my art/100%.png', 2],
    ['my%20art/100%25.png', 2],
    ['/src/no%20%231.png', 4],
  ])('%s, as the page would', async (url, width) => {
    game();
    expect((await loadImage(url)).width).toBe(width);
  });

  test('by a plain path, a file URL or a Vite /@fs/ URL', async () => {
    const path = join(game(), 'src/no #1.png');
    const url = pathToFileURL(path);
    for (const form of [path, url, url.href, `/@fs${url.pathname}`]) {
      expect((await loadImage(form)).width).toBe(4);
    }
  });

  test('by a ?url import', async () => {
    const { default: url } = await import('./files/plain.png?url');
    expect((await loadImage(url)).width).toBe(7);
  });

  test('a missing file says where it was looked for', async () => {
    const root = game();
    await expect(loadImage('gone.png')).rejects.toThrow(
      /public\/gone\.png: .*no such.*WAGGLE_ROOT/,
    );
    const path = join(root, 'src/gone.png');
    await expect(loadImage(path)).rejects.toThrow(`load ${pathToFileURL(path)}:`);
  });
});

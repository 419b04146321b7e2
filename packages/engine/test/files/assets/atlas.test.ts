import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { loadAtlas } from '../../../src/files/assets/index.js';
import { atlasJson, png, serve, tempFolder } from './fixtures.js';

const image = `data:image/png;base64,${png(16, 16).toString('base64')}`;
const inline = (json: string) => `data:application/json,${encodeURIComponent(json)}`;
const load = (data: unknown) => loadAtlas(inline(JSON.stringify(data)));
const dot = { frame: { x: 0, y: 0, w: 1, h: 1 } };
const named = (...names: string[]) =>
  load({ frames: names.map((filename) => ({ filename, ...dot })), meta: { image } });

afterEach(() => vi.unstubAllEnvs());

describe('formats', () => {
  const entry = {
    frame: { x: 13, y: 2, w: 5, h: 3 },
    rotated: true,
    trimmed: true,
    spriteSourceSize: { x: 2, y: 1, w: 5, h: 3 },
    sourceSize: { w: 9, h: 6 },
  };
  const list = [{ filename: 'hero', ...entry }];

  test.each([
    ['hash', { frames: { hero: entry }, meta: { image } }],
    ['array', { frames: list, meta: { image } }],
    [
      'multipack',
      {
        textures: [
          { image, frames: [] },
          { image, frames: list },
        ],
      },
    ],
  ])('%s', async (_, data) => {
    const atlas = await load(data);
    expect(atlas).toMatchObject({ names: ['hero'], data });
    expect(atlas.frame('hero')).toMatchObject({
      image: { width: 16 },
      width: 9,
      height: 6,
      source: { x: 13, y: 2, width: 3, height: 5 },
      trimLeft: 2,
      trimTop: 1,
      rotated: true,
    });
  });

  const withFrame = (hero: unknown) => ({ frames: { hero }, meta: { image } });
  test.each([
    [null, '"frames" must be an object or an array'],
    [{ frames: {} }, 'its image must be a file name, but got undefined'],
    [{ textures: [{ frames: [] }] }, 'its image must be a file name'],
    [{ frames: [dot], meta: { image } }, '"frames[0].filename"'],
    [withFrame(null), '"frame.w" of frame "hero"'],
    [withFrame({ frame: { ...dot.frame, x: '1' } }), '"frame.x" of frame "hero" must be a number'],
    [withFrame({ ...dot, rotated: 'false' }), 'true or false, but got "false"'],
    [withFrame({ ...entry, rotated: false }), 'frame "hero" reaches outside its 16 × 16 image'],
  ])('bad data %#: $1', async (data, message) => {
    await expect(load(data)).rejects.toThrow(message);
  });

  test('any other JSON in place of a frame is refused with the field that is wrong', async () => {
    await fc.assert(
      fc.asyncProperty(fc.jsonValue(), async (frame) => {
        await expect(load(withFrame({ frame }))).rejects.toThrow(/"frame\.\w" of frame "hero"/);
      }),
    );
  });
});

describe('names', () => {
  test.each([
    ['explorer', 'people/Explorer.png'],
    ['tresure.png', 'treasure.png'],
    ['DOOR.PNG', 'door.png'],
  ])('%s suggests %s first', async (wrong, right) => {
    const atlas = await named(
      'blob.png',
      'floor.png',
      'door.png',
      'people/Explorer.png',
      'treasure.png',
    );
    expect(() => atlas.frame(wrong)).toThrow(
      `no frame named "${wrong}". Nearest names: "${right}"`,
    );
  });

  test('the names of Object members are ordinary', async () => {
    const atlas = await named('__proto__');
    expect(atlas.frame('__proto__').width).toBe(1);
    expect(() => atlas.frame('constructor')).toThrow('no frame named');
  });

  test('frames are found by prefix, in counting order', async () => {
    const atlas = await named('walk10', 'idle1', 'walk2', 'walk1');
    const names = atlas.frames('walk').map((f) => atlas.names.find((n) => atlas.frame(n) === f));
    expect(names).toEqual(['walk1', 'walk2', 'walk10']);
    expect(() => atlas.frames('wlak')).toThrow(/Nearest names: "walk/);
  });
});

describe('the image that an atlas names', () => {
  test.each([
    ['sheet.png', 'art/sheet.png'],
    ['..\\my sheets\\sheet.png', 'my sheets/sheet.png'],
    ['no #1 at 100%.png', 'art/no #1 at 100%.png'],
    ['a%20b é.png', 'art/a%20b é.png'],
    ['sheet.png?v=7', 'art/sheet.png'],
    ['/sheet.png', 'sheet.png'],
  ])('%s', async (written, path) => {
    const files = { 'public/art/a.json': atlasJson(written), [`public/${path}`]: png(8, 8) };
    vi.stubEnv('WAGGLE_ROOT', tempFolder(files));
    expect((await loadAtlas('art/a.json')).frame('hero.png').image.width).toBe(8);
  });

  test('is relative to where a redirect led', async () => {
    const files: Record<string, unknown> = {
      '/v2/a.json': atlasJson('a.png'),
      '/v2/a.png': png(8, 8),
    };
    const url = await serve(({ url }, response) =>
      url === '/'
        ? response.writeHead(302, { Location: '/v2/a.json' }).end()
        : response.end(files[url!]),
    );
    expect((await loadAtlas(url)).frame('hero.png').image.width).toBe(8);
  });

  test('can be placed by `resolve`', async () => {
    const resolve = vi.fn(() => image);
    const url = inline(atlasJson('C:\\art\\sheet.png'));
    await expect(loadAtlas(url)).rejects.toThrow('"C:/art/sheet.png" is a path on one computer');
    expect((await loadAtlas(url, { resolve })).frame('hero.png').image.width).toBe(16);
    expect(resolve).toHaveBeenCalledWith('C:/art/sheet.png', url);
  });

  test('when missing, gives both URLs and the two fixes', async () => {
    const url = join(tempFolder({ 'a.json': atlasJson('gone.png') }), 'a.json');
    await expect(loadAtlas(url, { resolve: () => undefined })).rejects.toThrow(
      /a\.json.*gone\.png.*Vite.*public\/.*`resolve`/s,
    );
  });
});

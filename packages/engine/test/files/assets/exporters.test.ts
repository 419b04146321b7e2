// Files as real exporters write them, and as people move and rename them afterwards.
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { Sprite, loadAseprite, loadAtlas, loadBitmapFont } from '../../../src/index.js';
import { loadTilemap, swapFrame, type AsepriteSheet } from '../../../src/index.js';
import { uniqueNames } from '../../../src/core/support/unique-names.js';
import { atlasJson, png, serve, tempFolder } from './fixtures.js';

const STRIP = png(48, 8);

function write(name: string, content: unknown, others: Record<string, Uint8Array> = {}) {
  const text = typeof content === 'string' ? content : JSON.stringify(content);
  return join(tempFolder({ [name]: text, 'strip.png': STRIP, ...others }), name);
}

describe('Aseprite', () => {
  const cell = (index: number) => ({ frame: { x: index * 4, y: 0, w: 4, h: 4 }, duration: 100 });
  const meta = (tags: (string | number)[][]) => ({
    image: 'strip.png',
    frameTags: tags.map(([name, from, to]) => ({ name, from, to })),
  });
  const array = (names: string[], ...tags: (string | number)[][]) => ({
    frames: names.map((filename, index) => ({ filename, ...cell(index) })),
    meta: meta(tags),
  });
  /** As text, since an object can neither keep this order nor repeat a key. */
  const hash = (names: string[], ...tags: (string | number)[][]) => {
    const frames = names.map((name, i) => `${JSON.stringify(name)} : ${JSON.stringify(cell(i))}`);
    return `{ "meta": ${JSON.stringify(meta(tags))}, "frames": { ${frames.join(',\r\n')} } }`;
  };
  const cellsOf = ({ clips }: AsepriteSheet) =>
    Object.entries(clips)
      .map(([name, { frames }]) => `${name}:${frames.map(({ source }) => source.x / 4)}`)
      .join(' ');
  const aseprite = (...names: string[]) => names.map((name) => `${name}.aseprite`);

  test.each([
    ['numbers for names', ['08', '09', '10', '11'], [['idle', 0, 2]], 'idle:0,1,2'],
    ['a name that repeats', ['walk', 'walk', '"{'], [['walk', 0, 2]], 'walk:0,1,2'],
    [
      'several sprites',
      aseprite('cat 0', 'cat 1', 'dog 0', 'dog 1', 'dog 2', 'egg'),
      [
        ['purr', 0, 1],
        ['all', 0, 2],
        ['bark', 1, 2],
        ['lie', 0, 0],
      ],
      'purr:0,1 all:2,3,4 bark:3,4 lie:5',
    ],
    [
      'several sprites with no tag on a first frame',
      aseprite('egg', 'cat 0', 'cat 1', 'cat 2', 'dog 0', 'dog 1', 'dog 2', 'dog 3'),
      [
        ['purr', 1, 2],
        ['bark', 1, 3],
      ],
      'purr:2,3 bark:5,6,7',
    ],
    [
      'a sprite with no tags before one with some',
      aseprite('cat 0', 'cat 1', 'dog 0', 'dog 1', 'dog 2'),
      [['bark', 1, 2]],
      'bark:3,4',
    ],
    [
      'tags that are named after their sprites',
      aseprite('cat 0', 'cat 1', 'cat_big 0', 'cat_big 1'),
      [
        ['cat_sit', 0, 0],
        ['cat_big_roar', 1, 1],
      ],
      'cat_sit:0 cat_big_roar:3',
    ],
    [
      'one sprite whose frames have their tags and an extension',
      aseprite('cat run 0', 'cat sit 0', 'cat sit 1', 'cat sit 2'),
      [
        ['run', 0, 0],
        ['sit', 1, 2],
      ],
      'run:0 sit:1,2',
    ],
    [
      'Split Tags',
      aseprite('cat #run 0', 'cat #run 1', 'cat #sit 0'),
      [
        ['run', 2, 3],
        ['sit', 7, 7],
      ],
      'run:0,1 sit:2',
    ],
    [
      'one sprite whose frames are named after their tags',
      ['run 0', 'run 1', 'sit 0', 'sit 1', 'sit 2', 'sit 3'],
      [
        ['run', 0, 1],
        ['sit', 2, 3],
      ],
      'run:0,1 sit:2,3',
    ],
    [
      'several sprites whose frames are named {tag} {frame}',
      ['sit 0', 'run 1', 'run 2', 'lie 0', 'bark 1', 'sit 0', 'sit 1'],
      [
        ['sit', 0, 0],
        ['run', 1, 2],
        ['lie', 0, 0],
        ['bark', 1, 1],
        ['sit', 0, 1],
      ],
      'sit:0 run:1,2 lie:3 bark:4 sit 2:5,6',
    ],
    [
      'the same with frames that have no tag, and tags inside others',
      ['sit 0', ' 1', ' 0', 'up 1', 'down 2'],
      [
        ['sit', 0, 0],
        ['jump', 1, 2],
        ['up', 1, 1],
        ['down', 2, 2],
      ],
      'sit:0 jump:3,4 up:3 down:4',
    ],
    [
      'several sprites whose frames are named {title}_{tag}_{tagframe}',
      ['cat_sit_0', 'cat_run_0', 'cat_run_1', 'dog_sit_0', 'dog_sit_1'],
      [
        ['sit', 0, 0],
        ['run', 1, 2],
        ['sit', 0, 1],
      ],
      'sit:0 run:1,2 sit 2:3,4',
    ],
    [
      'two tags on the same frames',
      ['0', '1'],
      [
        ['a', 0, 1],
        ['b', 0, 1],
      ],
      'a:0,1 b:0,1',
    ],
    ['one layer by itself', aseprite('cat (hat) 0', 'cat (hat) 1'), [['a', 0, 1]], 'a:0,1'],
  ])('%s', async (_, names, tags, expected) => {
    for (const form of [array, hash]) {
      const onWarning = vi.fn();
      const sheet = await loadAseprite(write('a.json', form(names, ...tags)), { onWarning });
      expect(cellsOf(sheet)).toBe(expected);
      expect(onWarning).not.toHaveBeenCalled();
    }
  });

  test('Split Layers is refused by name, and is still an atlas', async () => {
    const url = write('a.json', array(aseprite('cat (body) 0', 'cat (hat) 0'), ['a', 0, 0]));
    await expect(loadAseprite(url)).rejects.toThrow(/"body" and "hat".*Split Layers/);
    expect((await loadAtlas(url)).names).toHaveLength(2);
  });

  test.each([
    array(aseprite('cat', 'dog', 'egg'), ['purr', 0, 0], ['bark', 0, 0]),
    array(aseprite('cat 0', 'cat 1', 'dog 0', 'dog 1'), ['purr', 0, 0], ['bark', 1, 1]),
  ])('tags that cannot be matched to sprites are refused (%#)', async (sheet) => {
    await expect(loadAseprite(write('a.json', sheet))).rejects.toThrow(/several sprites.*Tagname/);
  });

  test('Ignore Empty is refused where it would shift a tag', async () => {
    const url = write('a.json', array(aseprite('cat 0', 'cat 2', 'cat 3'), ['a', 2, 2]));
    await expect(loadAseprite(url)).rejects.toThrow(/before "cat 2.aseprite".*Ignore Empty/);
  });

  test('Inner Padding is left out of the picture', async () => {
    const entry = {
      frame: { x: 8, y: 0, w: 8, h: 7 },
      trimmed: true,
      spriteSourceSize: { x: 1, y: 2, w: 4, h: 3 },
      sourceSize: { w: 6, h: 6 },
      duration: 100,
    };
    const sheet = await loadAseprite(write('a.json', { frames: { a: entry }, meta: meta([]) }));
    const source = { x: 10, y: 2, width: 4, height: 3 };
    expect(sheet.frame('a')).toMatchObject({ source, width: 6, trimLeft: 1, trimTop: 2 });
  });
});

describe('a stale image name', () => {
  test.each([
    ['D:\\art\\strip.png', 'strip.png', 48],
    ['/Users/artist/strip.png', 'strip.png', 48],
    ['../export/strip.png', 'strip.png', 48],
    ['old.png', 'my 100%+ art.png', 9],
    ['', 'my 100%+ art.png', 9],
  ])('"%s" becomes "%s", with a warning', async (written, used, width) => {
    const url = write('my 100%+ art.json', atlasJson(written), { 'my 100%+ art.png': png(9, 9) });
    const [onWarning, resolve] = [vi.fn(), vi.fn()];
    const atlas = await loadAtlas(url, { onWarning, resolve });
    expect(atlas.frame('hero.png').image.width).toBe(width);
    expect(onWarning.mock.calls).toEqual([[expect.stringContaining(`so "${used}" is used`)]]);
    expect(resolve).toHaveBeenLastCalledWith(used, expect.any(String));
  });

  test('is not guessed at when the server fails, and Vite is not blamed', async () => {
    const files: Record<string, unknown> = { '/a.json': atlasJson('b.png'), '/a.png': STRIP };
    const url = await serve(({ url }, response) =>
      response.writeHead(files[url!] ? 200 : 503).end(files[url!]),
    );
    await expect(loadAtlas(`${url}a.json`)).rejects.toThrow(/b\.png: the server answered 503$/);
  });

  test('is not guessed from the atlas when there are several pages', async () => {
    const textures = ['a.png', 'b.png'].map((image) => ({ image, frames: [] }));
    await expect(loadAtlas(write('strip.json', { textures }))).rejects.toThrow('no such file');
  });
});

test("Starling's XML, plain, trimmed and turned", async () => {
  const xml = `\uFEFF<?xml version="1.0"?><TextureAtlas imagePath="strip.png">
    <SubTexture name="a &amp; b.png" x="4" y="1" width="4" height="3"/>
    <SubTexture name="turned" x="8" y="0" width="2" height="5" rotated="true"
      frameX="-1" frameY="2" frameWidth="9" frameHeight="6"/>
  </TextureAtlas>`;
  const { frame } = await loadAtlas(write('sheet.xml', xml));
  expect(frame('a & b.png')).toMatchObject({ width: 4, height: 3, source: { x: 4, y: 1 } });
  expect(frame('turned')).toMatchObject({
    ...{ width: 9, height: 6, trimLeft: 1, trimTop: -2, rotated: true },
    source: { x: 8, y: 0, width: 2, height: 5 },
  });
  await expect(loadAtlas(write('a.xml', '<plist/>'))).rejects.toThrow('no <SubTexture>');
  await expect(loadAtlas(write('a.xml', xml.slice(0, 90)))).rejects.toThrow('not valid XML');
});

test('a bare ampersand in XML is named, with its line', async () => {
  const xml =
    '\r\n<TextureAtlas><!-- a & b -->\r\n<a b="&lt;&#38;"/>\r\n<a b="&0000"/></TextureAtlas>';
  await expect(loadAtlas(write('a.xml', xml))).rejects.toThrow('line 4 has a bare "&"');
});

test('a scaled frame may reach a fraction of a pixel past its rounded image', async () => {
  const frames = { a: { frame: { x: 0, y: 0, w: 48.25, h: 8.25 } } };
  const atlas = await loadAtlas(write('a.json', { frames, meta: { image: 'strip.png' } }));
  expect(atlas.frame('a').source).toEqual({ x: 0, y: 0, width: 48, height: 8 });
});

test('each page of a multipack has its own scale, which must be above 0', async () => {
  const frames = [{ filename: 'a', frame: { x: 0, y: 0, w: 4, h: 2 } }];
  const url = (scale: unknown) =>
    write('a.json', { textures: [{ image: 'strip.png', scale, frames }] });
  expect(new Sprite((await loadAtlas(url(0.25))).frame('a'))).toMatchObject({
    width: 16,
    height: 8,
  });
  await expect(loadAtlas(url('big'))).rejects.toThrow('"scale" must be a number above 0');
});

test("a sprite takes its frame's pivot, and stays on it from frame to frame", async () => {
  const frames = {
    a: { frame: { x: 0, y: 0, w: 4, h: 8 }, pivot: { x: 0.25, y: 1 } },
    b: { frame: { x: 0, y: 0, w: 8, h: 4 }, anchor: { x: 0.75, y: 0.5 } },
  };
  const { frame } = await loadAtlas(write('a.json', { frames, meta: { image: 'strip.png' } }));
  const [sprite, own] = [new Sprite(frame('a')), new Sprite(frame('a'), { pivotX: 0 })];
  expect(sprite).toMatchObject({ x: 0, y: 0, pivotX: 0.25, pivotY: 1 });
  for (const each of [sprite, own]) swapFrame(each, frame('b'));
  expect(sprite).toMatchObject({ x: 1 - 6, y: 8 - 2, pivotX: 0.75, pivotY: 0.5 });
  expect(own).toMatchObject({ x: 0, pivotX: 0 });
});

test("in Starling's XML, the first pivot of an animation holds for the rest", async () => {
  const xml = `<TextureAtlas imagePath="strip.png">
    <SubTexture name="run0000" x="0" y="0" width="4" height="4" pivotX="1" pivotY="4"/>
    <SubTexture name="run0001" x="4" y="0" width="8" height="8"/>
    <SubTexture name="sit0000" x="4" y="0" width="8" height="8"/>
  </TextureAtlas>`;
  const pivots = (await loadAtlas(write('a.xml', xml))).frames('').map(({ pivot }) => pivot);
  expect(pivots).toEqual([{ x: 0.25, y: 1 }, { x: 0.125, y: 0.5 }, undefined]);
});

test('repeated names become distinct, and the first of each stays', () => {
  expect(uniqueNames(['a', 'a', 'a 2', 'a'])).toEqual(['a', 'a 3', 'a 2', 'a 4']);
  fc.assert(
    fc.property(fc.array(fc.constantFrom('a', 'a 2', 'a 2 2', 'a 3', 'b')), (names) => {
      const unique = uniqueNames(names);
      expect(new Set(unique).size).toBe(names.length);
      for (const name of names) expect(unique[names.indexOf(name)]).toBe(name);
    }),
  );
});

test('a renamed SnowB font with fractional advances', async () => {
  const text = `common lineHeight=4 pages=1 packed=0 xFpBits=4
    page id=0 file="untitled_0.png"
    char id=65 x=0 y=0 width=4 height=4 xoffset=1 yoffset=0 xadvance=88 page=0
    kerning first=65 second=65 amount=-8`;
  const onWarning = vi.fn();
  const { glyphs } = await loadBitmapFont(write('strip.fnt', text), { onWarning });
  const kerning = new Map([[65, -0.5]]);
  expect(glyphs.get(65)).toMatchObject({ advance: 5.5, offsetX: 1, kerning });
  const packed = text.replace('packed=0', 'packed=1').replace('page=0', 'page=0 chnl=4');
  await expect(loadBitmapFont(write('strip.fnt', packed))).rejects.toThrow('color channels');
  await loadBitmapFont(write('strip.fnt', `${text}\ndistanceField fieldType=msdf`), { onWarning });
  expect(onWarning).toHaveBeenCalledWith(expect.stringContaining('not decoded'));
});

test('a broken image is not taken for a missing one, whatever its name says', async () => {
  const resolve = vi.fn(() => 'data:,there is no such file');
  const atlas = write('a.json', { frames: {}, meta: { image: 'art/b.png' } });
  await expect(loadAtlas(atlas, { resolve })).rejects.toThrow(/it is not a PNG[^\n]*$/);
  expect(resolve).toHaveBeenCalledOnce();
});

test("Tiled's old JSON with lists, an image on another computer, and a point", async () => {
  const size = { tilewidth: 4, tileheight: 4 };
  const url = write('a.json', {
    ...{ width: 1, height: 1, ...size },
    tilesets: [{ firstgid: 1, name: 'art', image: 'C:/art/strip.png', ...size }],
    layers: [{ type: 'objectgroup', objects: [{ id: 1, x: 2, y: 3, point: true }] }],
    properties: { loot: [1, 'two', [true], { hp: 3 }] },
    propertytypes: { loot: 'list' },
  });
  const map = await loadTilemap(url, { onWarning: () => {} });
  expect(map.properties.loot).toEqual([1, 'two', [true], { hp: 3 }]);
  const { frame } = map.tile('art', 0);
  expect(new Sprite(frame, map.object(1))).toMatchObject({ x: 2, y: 3, width: 4, height: 4 });
  expect(new Sprite(frame, { width: 0, height: 0 })).toMatchObject({ width: 0, height: 0 });
});

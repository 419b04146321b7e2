import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { flatten } from '../../../src/files/assets/aseprite/flatten.js';
import { parseAseprite } from '../../../src/files/assets/aseprite/parse.js';
import { loadAseprite } from '../../../src/index.js';
import { FLIP_X, FLIP_Y, TRANSPOSE, aseprite, cel, chunk, layer } from './aseprite-files.js';
import { linkedCel, oldPalette, palette, rawCel, slice, tags } from './aseprite-files.js';
import { tilemapCel, tileset, userData } from './aseprite-files.js';
import { tempFolder } from './fixtures.js';

const RED = [255, 0, 0, 255];
const GREEN = [0, 255, 0, 255];
const BLUE = [0, 0, 255, 255];
const NONE = [0, 0, 0, 0];

const load = (bytes: Uint8Array) =>
  loadAseprite(join(tempFolder({ 'a.aseprite': bytes }), 'a.aseprite'));

/** The RGBA bytes of every frame, one after another. */
async function pixels(...parts: Parameters<typeof aseprite>) {
  const file = parseAseprite(aseprite(...parts));
  const bytes = [];
  for (const frame of file.frames)
    bytes.push(...new Uint8Array((await flatten(file, frame)).buffer));
  return bytes;
}

describe('pixels', () => {
  test('cels lie where they are put, cut to the canvas, and may be raw or linked', async () => {
    const first = [layer(), chunk(0x7777), rawCel(0, [...RED, ...GREEN], { x: -1, width: 2 })];
    expect(await pixels({ width: 2 }, first, [], [linkedCel(0, 0, { x: 1 })])).toEqual(
      [GREEN, NONE, NONE, NONE, NONE, RED].flat(),
    );
  });

  test('gray has an alpha', async () => {
    expect(await pixels({ bits: 16 }, [layer(), cel(0, [90, 40])])).toEqual([90, 90, 90, 40]);
  });

  test("an index takes its frame's color, and only a background shows the clear one", async () => {
    const options = { width: 2, bits: 8, clear: 1 };
    const art = [palette(0, RED, GREEN), oldPalette(4, [9, 9, 9]), cel(0, [0, 1], { width: 2 })];
    expect(await pixels(options, [layer(), ...art], [palette(0, BLUE), linkedCel(0, 0)])).toEqual(
      [RED, NONE, BLUE, NONE].flat(),
    );
    expect(await pixels(options, [layer({ flags: 9 }), ...art])).toEqual([...RED, ...GREEN]);
  });

  test.each([
    [4, [255, 0, 0]],
    [0x11, [63, 0, 0]],
  ] as const)('an old palette of type %i', async (type, red) => {
    const chunks = [oldPalette(type, [0, 0, 0], [...red]), layer(), cel(0, [1])];
    expect(await pixels({ bits: 8 }, chunks)).toEqual(RED);
  });

  test('hidden layers, those in hidden groups and references are left out', async () => {
    const layers = [
      ...[layer({ flags: 0, type: 1 }), layer({ type: 1, depth: 1 }), layer({ depth: 2 })],
      ...[layer(), layer({ flags: 0 }), layer({ flags: 65 })],
    ];
    const cels = [cel(2, RED, { z: 9 }), cel(3, GREEN), cel(4, RED), cel(5, RED)];
    expect(await pixels({}, [...layers, ...cels])).toEqual(GREEN);
  });

  test("a layer's opacity multiplies its cel's, if the header says that it has one", async () => {
    const chunks = [layer({ opacity: 128 }), cel(0, RED, { opacity: 128 })];
    expect(await pixels({}, chunks)).toEqual([255, 0, 0, 64]);
    expect(await pixels({ flags: 0 }, chunks)).toEqual([255, 0, 0, 128]);
  });

  test('a group fades and blends as one picture, if the header says so', async () => {
    const chunks = (group: object) => [
      ...[layer(), layer({ type: 1, ...group }), layer({ depth: 1 }), layer({ depth: 1 })],
      ...[cel(0, BLUE), cel(2, RED), cel(3, GREEN)],
    ];
    expect(await pixels({ flags: 3 }, chunks({ opacity: 51 }))).toEqual([0, 51, 204, 255]);
    expect(await pixels({ flags: 3 }, chunks({ mode: 16 }))).toEqual([0, 255, 255, 255]);
    expect(await pixels({ flags: 1 }, chunks({ opacity: 0 }))).toEqual(GREEN);
  });

  test.each([
    [0, 0, BLUE],
    [1, 0, BLUE],
    [2, 0, RED],
    [0, -1, BLUE],
    [0, -2, RED],
  ])('z-indexes of %i and %i, with an empty layer between', async (low, high, shown) => {
    const cels = [cel(0, RED, { z: low }), cel(2, BLUE, { z: high })];
    expect(await pixels({}, [layer(), layer(), layer(), ...cels])).toEqual(shown);
  });

  test.each([
    [1, [1, 2, 3, 4]],
    [1 | FLIP_X, [2, 1, 4, 3]],
    [1 | FLIP_Y, [3, 4, 1, 2]],
    [1 | TRANSPOSE, [1, 3, 2, 4]],
    [1 | TRANSPOSE | FLIP_X, [3, 1, 4, 2]],
    [7, [0, 0, 0, 0]],
  ])('the tile %i', async (tile, expected) => {
    const tiles = tileset(2, 2, [0, 0, 0, 0, 0, 0, 0, 0, 1, 255, 2, 255, 3, 255, 4, 255]);
    const chunks = [tiles, layer({ type: 2 }), tilemapCel(0, [0, tile], { x: -2, width: 2 })];
    const bytes = await pixels({ width: 2, height: 2, bits: 16 }, chunks);
    expect(bytes.filter((_, at) => at % 4 === 0)).toEqual(expected);
  });

  // A canvas has the other modes, and the browser test compares them with it.
  test.each([
    [16, [255, 200, 50, 255]],
    [17, [100, 0, 50, 255]],
    [18, [255, 170, 255, 255]],
  ])('blend mode %i, which is plain where nothing lies under it', async (mode, expected) => {
    const top = [100, 120, 0, 255];
    const cels = [cel(0, [200, 80, 50, 255]), cel(1, [...top, ...top], { width: 2 })];
    const bytes = await pixels({ width: 2 }, [layer(), layer({ mode }), ...cels]);
    expect(bytes).toEqual([...expected, ...top]);
  });
});

const HERO = aseprite(
  { width: 8, height: 6 },
  [
    ...[tileset(1, 2, [...NONE, ...RED]), palette(0, RED), layer(), layer({ type: 2 })],
    ...[tags(['idle', 0, 0], ['бег', 1, 9, 3, 2]), userData(''), userData('fast')],
    ...[slice('fist', 3, [1, 2, 1, 4, 3, 1, 1, 2, 1, -1, 2], [2, ...Array(10).fill(0)])],
    ...[userData('hurts'), cel(0, RED), userData('not the slice'), tilemapCel(1, [1])],
  ],
  [linkedCel(0, 0)],
  [],
);

describe('loadAseprite', () => {
  test('gives sizes, times and tags, also of an inlined file', async () => {
    const url = `data:application/octet-stream;base64,${HERO.toString('base64')}`;
    for (const { clips, names, frame, data } of [await load(HERO), await loadAseprite(url)]) {
      expect(names).toEqual(['0', '1', '2']);
      expect(frame('2')).toMatchObject({ width: 8, height: 6, source: { x: 16, y: 0 } });
      expect(clips).toEqual({
        idle: { frames: [frame('0')], frameTime: [0.1], mode: 'loop', passes: Infinity },
        бег: {
          frames: ['2', '1'].map(frame),
          frameTime: [0.102, 0.101],
          mode: 'pingPong',
          passes: 2,
        },
      });
      expect(data).toMatchObject({ meta: { frameTags: [{ data: '' }, { data: 'fast' }] } });
    }
  });

  test('gives a slice in the frames that have it', async () => {
    const sheet = await load(HERO);
    expect([sheet.slice('fist'), sheet.slice('fist', 2)]).toEqual([undefined, undefined]);
    expect(sheet.slice('fist', 1)).toMatchObject({
      ...{ x: 2, y: 1, width: 4, height: 3, pivot: { x: -1, y: 2 }, data: 'hurts' },
      center: { x: 1, y: 1, width: 2, height: 1 },
      frame: { source: { x: 10, y: 1, width: 4, height: 3 } },
    });
    expect(() => sheet.slice('fost')).toThrow('fist');
    expect(() => sheet.slice('fist', 3)).toThrow('from 0 to 2');
  });

  test('spreads many frames over images that any device can hold', async () => {
    const { clips } = await load(aseprite({ width: 1000, height: 700 }, [], [], [], [], []));
    const places = clips.default!.frames.map(({ image, source }) => [
      image.width,
      source.x,
      source.y,
    ]);
    expect(places.join(' ')).toBe('2000,0,0 2000,1000,0 2000,0,700 2000,1000,700 1000,0,0');
  });

  const huge = { width: 8192, height: 8192 };
  const many = <T>(count: number, item: (index: number) => T) =>
    Array.from({ length: count }, (_, index) => item(index));
  test.each([
    ['does not begin as an Aseprite file', Buffer.from('version https://git-lfs')],
    ['cut short', HERO.subarray(0, -1)],
    ['24 bits', aseprite({ bits: 24 }, [])],
    ['0 frames', aseprite({})],
    ['has no layer', aseprite({}, [cel(0, RED)])],
    ['linked to nothing', aseprite({}, [layer(), linkedCel(0, 0)])],
    ['blend mode 19', aseprite({}, [layer({ mode: 19 })])],
    [
      'over 100 deep',
      aseprite(
        {},
        many(102, (depth) => layer({ type: 1, depth })),
      ),
    ],
    ['does not hold its 8 bytes', aseprite({}, [layer(), cel(0, RED, { width: 2 })])],
    ['does not hold its 4 bytes', aseprite({}, [layer(), cel(0, new Uint8Array(20_000_000))])],
    ['longer side has 65535', aseprite({ width: 65_535 }, [])],
    ['frames have 134217728 pixels', aseprite(huge, [], [])],
    ['unpack to', aseprite({}, [layer(), cel(0, RED, { width: 65_535, height: 65_535 })])],
    [
      'layers, over all frames, cover',
      aseprite({ ...huge, flags: 3 }, [...many(6, (depth) => layer({ depth })), cel(5, RED)]),
    ],
  ])('refuses: %s', async (cause, bytes) => {
    await expect(load(bytes)).rejects.toThrow(new RegExp(`a\\.aseprite: .*${cause}`));
  });

  test('loads or refuses in its own words, whichever byte is changed', async () => {
    const change = fc.tuple(fc.integer({ min: 12, max: HERO.length - 1 }), fc.nat(255));
    await fc.assert(
      fc.asyncProperty(change, async ([at, value]) => {
        const url = `data:;base64,${Buffer.from(HERO.with(at, value)).toString('base64')}`;
        const cause = await loadAseprite(url).catch((error) => error.cause);
        if (cause instanceof Error)
          expect(cause.message).toMatch(/damaged|limit|must be|deep|another/);
      }),
      { numRuns: 300 },
    );
  });
});

import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { loadMapData } from '../../../src/world/tilemap/format/read-map.js';
import { SHEET, jsonMap, objectLayer, scratchFolder, tileLayer, tmxMap } from './maps.js';

const { url, write } = scratchFolder();
const FULL = [1, 1, 1, 1, 1, 1];
const STALE = { ...SHEET, tiles: [{ id: 0, animation: [{ tileid: 8 }] }] };

const packed = (bytes: Uint8Array | number[], compression = '') =>
  jsonMap([tileLayer(Buffer.from(bytes).toString('base64'), { encoding: 'base64', compression })]);
const withTileset = (tileset: object) => jsonMap([], { tilesets: [{ firstgid: 1, ...tileset }] });
const nest = (depth: number, wrap: (inner: object) => object) =>
  Array.from({ length: depth }).reduce<object>(wrap, { type: 'group' });

const ZSTD = [0x28, 0xb5, 0x2f, 0xfd];
/** A Zstandard block that repeats a zero 128 × 1024 times. */
const ZSTD_RUN = [0x02, 0x00, 0x10, 0x00];

write('a.tsj', { source: 'b.tsj' });
write('b.tsj', { source: 'a.tsj' });
write('loop.tx', '<template><object template="loop.tx"/></template>');
write('tilesets/blind.tsj', { ...SHEET, image: 'gone.png' });

test.each<[string, unknown, ...string[]]>([
  ['an empty file', '', 'the file is empty'],
  ['cut XML', tmxMap('').slice(0, -9), 'not valid XML'],
  ['cut JSON', '{ "width": 3', 'not valid JSON'],
  ['other JSON', { frames: {} }, 'not a Tiled map'],
  ['a tileset', '<tileset/>', 'not a Tiled map', '"tileset"'],
  ['a missing tileset', withTileset({ source: 'gone.tsx' }), 'gone.tsx', 'no such file'],
  [
    'a missing image',
    withTileset({ source: 'tilesets/blind.tsj' }),
    'blind.tsj',
    'tilesets/gone.png',
  ],
  [
    'a missing tile image',
    withTileset({ tiles: [{ id: 4, image: 'gone.png' }] }),
    'tile 4',
    'gone.png',
  ],
  [
    'a missing layer image',
    jsonMap([{ type: 'imagelayer', name: 'Sky', image: 'gone.png' }]),
    'layer "Sky"',
    'gone.png',
  ],
  [
    'a missing template',
    jsonMap([objectLayer([{ id: 7, template: 'gone.tx' }])]),
    'layer "Things": object 7',
    'gone.tx',
  ],
  [
    'an unknown tile',
    jsonMap([tileLayer([1, 1, 1, 1, 9, 1])]),
    'layer "Ground": column 1, row 1: unknown tile id 9',
  ],
  [
    'an unknown tile object',
    jsonMap([objectLayer([{ id: 7, gid: 99 }])]),
    'layer "Things": object 7: unknown tile id 99',
  ],
  [
    'an unknown animation frame',
    jsonMap([tileLayer(FULL)], { tilesets: [STALE] }),
    'layer "Ground"',
    'tile 0 of tileset "sheet"',
    'unknown tile id 8',
  ],
  [
    'a bad object without an id',
    jsonMap([objectLayer([{}, { x: 'nan' }])]),
    'object number 2',
    '"x"',
  ],
  ['a short list', jsonMap([tileLayer([1, 1])]), 'layer "Ground"', 'ends after 2 of 6 cells'],
  ['short CSV', jsonMap([tileLayer('1,1,1,\n1,')]), 'ends after 4 of 6 cells'],
  ['long CSV', jsonMap([tileLayer('1,1,1,1,1,1,1')]), 'more than the 6 cells'],
  ['a word in CSV', jsonMap([tileLayer('1,1,x,1,1,1')]), 'a tile id, but got "x"'],
  ['short bytes', packed(new Uint8Array(23)), 'ends after 5 of 6 cells'],
  [
    'bad base64',
    jsonMap([tileLayer('!!!', { encoding: 'base64' })]),
    'base64 data is cut short or damaged',
  ],
  [
    'cut zlib',
    packed(deflateSync(Buffer.alloc(24)).subarray(0, 5), 'zlib'),
    'layer "Ground"',
    'zlib data is cut short',
  ],
  ['cut zstd', packed([...ZSTD, 0, 0x58, 0xc1, 0, 0, 1], 'zstd'), 'zstd data is cut short'],
  ['an unknown compression', packed([0], 'lzma'), '"compression"', '"lzma"'],
  ['an unknown orientation', jsonMap([], { orientation: 'round' }), '"orientation"', '"round"'],
  ['tiles of no size', withTileset({ ...SHEET, tilewidth: 0 }), 'tileset "sheet"', '"tilewidth"'],
  [
    'a bad property',
    jsonMap([], { properties: [{ name: 'hp', type: 'int', value: 'x' }] }),
    'property "hp"',
  ],
  ['a cycle of tilesets', withTileset({ source: 'a.tsj' }), 'cycle', 'a.tsj', 'b.tsj'],
  [
    'a cycle of templates',
    jsonMap([objectLayer([{ template: 'loop.tx' }])]),
    'layer "Things"',
    'cycle',
    'loop.tx',
  ],
  ['a map that is its own tileset', withTileset({ source: 'bad.map' }), 'cycle'],
  ['a huge map', jsonMap([tileLayer(FULL)], { width: 1e5, height: 1e5 }), 'over the limit'],
  [
    'a huge layer',
    jsonMap([tileLayer(FULL, { width: 1e5, height: 1e5 })]),
    'layer "Ground"',
    'over the limit',
  ],
  [
    'a sum of layers over the limit, before any is read',
    jsonMap([{ type: 'group', layers: Array(17).fill(tileLayer(FULL)) }], {
      width: 2048,
      height: 2048,
    }),
    'layer "Ground"',
    'over the limit',
  ],
  ['a zlib bomb', packed(deflateSync(Buffer.alloc(2e7)), 'zlib'), 'more than the 6 cells'],
  [
    'a zstd bomb',
    packed([...ZSTD, 0, 0x58, ...Array(1e5).fill(ZSTD_RUN).flat()], 'zstd'),
    'more than the 6 cells',
  ],
  ['a zstd window of 1 GB', packed([...ZSTD, 0, 0xa0, ...ZSTD_RUN], 'zstd'), 'limit'],
  ['a zstd size of 1 GB', packed([...ZSTD, 0xa0, 0, 0, 0, 0x40, ...ZSTD_RUN], 'zstd'), 'limit'],
  [
    'deep groups',
    jsonMap([nest(200, (inner) => ({ type: 'group', layers: [inner] }))]),
    'nested deeper',
  ],
  ['deep XML', tmxMap('<group>'.repeat(200) + '</group>'.repeat(200)), 'nested deeper'],
  [
    'deep properties',
    jsonMap([], { properties: [{ name: 'a', value: nest(200, (a) => ({ a })) }] }),
    'nested deeper',
  ],
])('%s is refused with the file and the cause', async (_, content, ...parts) => {
  const failure = await loadMapData(write('bad.map', content)).catch((error) => error);
  expect(failure).toBeInstanceOf(Error);
  for (const part of ['bad.map', ...parts]) expect(failure.message).toContain(part);
});

test('what Tiled saves by mistake, and the map does not need, is no error', async () => {
  const layers = [tileLayer([2, 2, 2, 2, 2, 2]), objectLayer([{ text: { pixelsize: -1 } }])];
  const map = await loadMapData(write('stale.tmj', jsonMap(layers, { tilesets: [STALE] })));
  expect(map.layers[1]).toMatchObject({ objects: [{ text: { font: '16px sans-serif' } }] });
});

test('a load that is cancelled midway rejects with the reason', async () => {
  const controller = new AbortController();
  const reason = new Error('Left the level.');
  const options = { signal: controller.signal, resolve: () => void controller.abort(reason) };
  await expect(loadMapData(url('templates.tmx'), options)).rejects.toBe(reason);
});

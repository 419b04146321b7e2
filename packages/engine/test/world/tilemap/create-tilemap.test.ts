import { expect, test } from 'vitest';
import { CollisionWorld, createTilemap, loadSpriteSheet } from '../../../src/index.js';
import { loadTilemap, loadTileset, type Tilemap } from '../../../src/index.js';
import { SHEET, jsonMap, objectLayer, scratchFolder, tileLayer } from './maps.js';

const { url, write } = scratchFolder();
const frames = await loadSpriteSheet(url('art/sheet.png'), {
  frameWidth: 16,
  frameHeight: 16,
  margin: 8,
  spacing: 2,
});
const loaded = await loadTilemap(
  write('far.tmj', jsonMap([], { tilesets: [{ ...SHEET, firstgid: 50 }] })),
);

test.each([
  ['TSX', () => loadTileset(url('tilesets/sheet.tsx'))],
  ['JSON', () => loadTileset(url('tilesets/sheet.tsj'))],
  ["a map's tileset", () => loaded.tilesets[0]!],
  ['frames', () => frames],
])('rows of numbers make a map, from %s', async (_, load) => {
  const map = createTilemap(await load(), [[1, 0, 6], Uint32Array.of(0, 0x80000002, 0)]);
  const layer = map.tileLayer('Tiles');
  expect(map.bounds).toEqual({ x: 0, y: 0, width: 48, height: 32 });
  expect(layer.getTile({ x: 2, y: 0 })).toBe(map.tile('sheet', 5));
  expect(map.tile('sheet', 5).frame.source).toEqual({ x: 26, y: 26, width: 16, height: 16 });
  expect([0, 1].map((x) => layer.getGid({ x, y: 1 }))).toEqual([0, 0x80000002]);
  expect([0, 1].map((x) => layer.pathGrid().cost(x, 0))).toEqual([Infinity, 1]);
});

test('a size makes empty layers, on any grid and with several tilesets', async () => {
  const tilesets = [loaded.tilesets[0]!, await loadTileset(url('tilesets/sheet.tsj'))];
  const options = { layers: ['Floor', 'Walls'], orientation: 'isometric', tileHeight: 8 } as const;
  const map = createTilemap(tilesets, { width: 4, height: 4 }, options);
  expect(map.tilesets.map(({ firstGid }) => firstGid)).toEqual([1, 9]);
  expect([map.width, map.height, loaded.tilesets[0]!.firstGid]).toEqual([64, 32, 50]);
  const walls = map.tileLayer('Walls');
  const world = new CollisionWorld();
  walls.makeSolid(world);
  walls.setTile({ x: 0, y: 0 }, 1);
  // The middle of the diamond, and a corner of its box.
  expect(
    [
      { x: 32, y: 4 },
      { x: 25, y: 1 },
    ].map((point) => world.queryPoint(point).length),
  ).toEqual([1, 0]);
});

test.each<[unknown, unknown, string]>([
  [frames, [[1, 1], [1]], 'Row 1 must be 2 numbers long'],
  [frames, [[1, 99]], 'Column 1, row 0: unknown tile id 99'],
  [frames, [[-1]], 'or 0 for none'],
  [frames, ['##'], 'Column 0, row 0'],
  [frames, [], 'at least one column'],
  [frames, { width: 1.5, height: 2 }, '"width" must be a whole number'],
  [frames, { width: 1e5, height: 1e5 }, 'over the limit'],
  [frames, 4, 'a size or rows'],
  ['dungeon.tsx', [[1]], 'from loadTileset'],
])('bad input %# is refused', (tileset, cells, message) => {
  expect(() => createTilemap(tileset as never, cells as never)).toThrow(message);
});

test('a map is not a tileset', async () => {
  await expect(loadTileset(url('layers.tmx'))).rejects.toThrow('not a Tiled tileset');
});

test('tile objects on an isometric map are drawn by their y on screen', async () => {
  const objects = [
    { id: 1, gid: 1, x: 40, y: 0 },
    { id: 2, gid: 1, x: 0, y: 10 },
  ];
  const map = await loadTilemap(
    write('map.tmj', jsonMap([objectLayer(objects)], { orientation: 'isometric' })),
  );
  const order = (each: Tilemap) =>
    [1, 2].map((id) => each.layer('Things').children.indexOf(each.entityOf(each.object(id))!));
  expect(order(map)).toEqual([1, 0]);
});

test("only a layer's own blend mode counts, and not its group's", async () => {
  const layers = [tileLayer([0, 0, 0, 0, 0, 0], { mode: 'screen' }), objectLayer([])];
  const map = await loadTilemap(
    write('map.tmj', jsonMap([{ type: 'group', mode: 'multiply', layers }])),
  );
  expect(map.findLayers().map(({ blendMode }) => blendMode)).toEqual([null, 'screen', null]);
});

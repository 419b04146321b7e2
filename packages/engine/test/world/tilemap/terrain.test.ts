import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  CollisionWorld,
  Terrain,
  createTilemap,
  loadSpriteSheet,
  loadTileset,
} from '../../../src/index.js';
import type { Point, TileLayer, Tileset } from '../../../src/index.js';
import { scratchFolder } from './maps.js';

const { write } = scratchFolder();
const image = write(
  'big.svg',
  '<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128"/>',
);
/** 16 by 16 tiles. */
const frames = await loadSpriteSheet(image, { frameWidth: 8, frameHeight: 8 });
const SIZE = { width: 6, height: 6 };
const CELLS = Array.from({ length: 36 }, (_, i) => ({ x: i % 6, y: Math.floor(i / 6) }));
const AROUND = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
] as const;
const layerOf = (tiles: Tileset | typeof frames, size = SIZE) =>
  createTilemap(tiles, size).tileLayer('Tiles');
const idAt = (layer: TileLayer, x: number, y: number) => layer.getTile({ x, y })?.id;
const strokes = fc.array(fc.tuple(fc.boolean(), fc.subarray(CELLS, { maxLength: 12 })), {
  maxLength: 12,
});

/** A tileset whose tile number i has the colors `wangids[i]`. */
function tileset(
  format: string,
  type: string,
  names: string[],
  wangids: number[][],
  flips = false,
) {
  const head = { name: 'art', tilewidth: 8, tileheight: 8 };
  const wangtiles = wangids.map((wangid, tileid) => ({ tileid, wangid }));
  const wangsets = [{ name: 'Set', type, colors: names.map((name) => ({ name })), wangtiles }];
  const json = { ...head, image: 'big.svg', wangsets, transformations: { rotate: flips } };
  const xml = `<tileset name="art" tilewidth="8" tileheight="8"><image source="big.svg"/>
    <transformations rotate="${+flips}"/><wangsets><wangset name="Set" type="${type}" tile="-1">
    ${names.map((name) => `<wangcolor name="${name}" tile="-1" probability="1"/>`).join('')}
    ${wangids.map((wangid, id) => `<wangtile tileid="${id}" wangid="${wangid}"/>`).join('')}
    </wangset></wangsets></tileset>`;
  return loadTileset(write(`set.${format}`, format === 'tsx' ? xml : json));
}

const bits = (mask: number) => AROUND.map((_, slot) => (mask >> slot) & 1);
const MASKS = Array.from({ length: 256 }, (_, mask) => mask);
const only = (allowed: number) => MASKS.filter((mask) => !(mask & ~allowed));
const BLOB = MASKS.filter((mask) =>
  bits(mask).every((bit, i, all) => !(i % 2 && bit) || (all[i - 1] && all[(i + 1) % 8])),
);

/** What a cell's mask must be, given which cells are of the terrain. */
function maskOf({ x, y }: Point, isOn: (x: number, y: number) => boolean, withCorners: boolean) {
  return AROUND.reduce((mask, [dx, dy], slot) => {
    const joins = isOn(x + dx, y + dy) && isOn(x + dx, y) && isOn(x, y + dy);
    return mask | (joins && (withCorners || !(slot % 2)) ? 1 << slot : 0);
  }, 0);
}

describe.each(['tsx', 'tsj'])("Tiled's sets, in %s", (format) => {
  test.each([
    ['mixed', BLOB],
    ['edge', only(85)],
  ])('any strokes leave %s tiles fitting their neighbors', async (type, masks) => {
    const art = await tileset(format, type, ['Rock'], masks.map(bits));
    const property = fc.property(strokes, (strokes) => {
      const layer = layerOf(art);
      const rock = new Terrain(layer, 'Rock');
      const on = new Set<Point>();
      for (const [isPaint, cells] of strokes) {
        rock[isPaint ? 'paint' : 'erase'](cells);
        for (const cell of cells) on[isPaint ? 'add' : 'delete'](cell);
      }
      const isOn = (x: number, y: number) =>
        Math.min(x, y) < 0 || Math.max(x, y) > 5 ? type === 'mixed' : on.has(CELLS[y * 6 + x]!);
      expect(CELLS.map(({ x, y }) => masks[idAt(layer, x, y)!])).toEqual(
        CELLS.map((cell) => (on.has(cell) ? maskOf(cell, isOn, type === 'mixed') : undefined)),
      );
      expect(CELLS.filter((cell) => rock.has(cell))).toEqual(CELLS.filter((cell) => on.has(cell)));
    });
    fc.assert(property, { numRuns: 40 });
  });

  test('corners agree, with ground between terrains that no tile joins', async () => {
    const over = (color: number) =>
      only(170).map((mask) => bits(mask).map((bit, i) => (i % 2) * (bit ? color : 1)));
    const wangids = [...over(2), ...over(3)];
    const art = await tileset(format, 'corner', ['Sand', 'Brick', 'Dirt'], wangids);
    const stroke = fc.tuple(
      fc.constantFrom('paint' as const, 'erase' as const),
      fc.constantFrom('Brick', 'Set/Dirt'),
      fc.constantFrom(...CELLS),
    );
    const property = fc.property(fc.array(stroke, { maxLength: 15 }), (strokes) => {
      const layer = layerOf(art);
      new Terrain(layer, 'Sand').paint(CELLS);
      const at = (x: number, y: number) => wangids[idAt(layer, x, y)!]!;
      for (const [verb, name, cell] of strokes) {
        const terrain = new Terrain(layer, name);
        terrain[verb](cell);
        expect(terrain.has(cell)).toBe(verb === 'paint');
        if (verb === 'paint') expect(new Set(at(cell.x, cell.y)).size).toBe(2);
      }
      for (const { x, y } of CELLS) {
        if (x) expect([at(x, y)[7], at(x, y)[5]]).toEqual([at(x - 1, y)[1], at(x - 1, y)[3]]);
        if (y) expect([at(x, y)[7], at(x, y)[1]]).toEqual([at(x, y - 1)[5], at(x, y - 1)[3]]);
      }
    });
    fc.assert(property, { numRuns: 40 });
  });

  test('a set that may be turned needs each shape once', async () => {
    const layer = layerOf(await tileset(format, 'edge', ['Road'], [1, 17].map(bits), true));
    const road = new Terrain(layer, 'Set');
    for (const x of [1, 2, 3]) road.paint({ x, y: 1 });
    // An end that points up, turned to the right and to the left.
    expect([1, 3].map((x) => layer.getGid({ x, y: 1 }))).toEqual([0xa0000001, 0x60000001]);
    expect(idAt(layer, 2, 1)).toBe(1);
  });
});

test.each([
  [
    'old.tsx',
    `<tileset tilewidth="8" tileheight="8"><image source="big.svg"/>
    <terraintypes><terrain name="Moss" tile="0"/></terraintypes>
    <tile id="3" terrain="0,0,0,0"/><tile id="4" terrain="0,,0,"/><tile id="5" terrain=",,0,0"/></tileset>`,
  ],
  [
    'old.tsj',
    {
      tilewidth: 8,
      tileheight: 8,
      image: 'big.svg',
      terrains: [{ name: 'Moss' }],
      tiles: {
        3: { terrain: [0, 0, 0, 0] },
        4: { terrain: [0, -1, 0, -1] },
        5: { terrain: [-1, -1, 0, 0] },
      },
    },
  ],
])('the terrains of Tiled before 1.5 paint too: %s', async (name, content) => {
  const layer = layerOf(await loadTileset(write(name, content)));
  new Terrain(layer, 'Moss').paint({ x: 1, y: 1 });
  expect([idAt(layer, 1, 1), idAt(layer, 2, 1), idAt(layer, 1, 0)]).toEqual([3, 4, 5]);
});

test('a road is laid on grass cell by cell, and erasing it brings the grass back', async () => {
  const masks = only(85);
  const wangids = masks.map((mask) => bits(mask).map((bit, i) => (i % 2 ? 0 : 2 - bit)));
  const layer = layerOf(await tileset('tsj', 'edge', ['Road', 'Grass'], wangids));
  for (const cell of CELLS) layer.setTile(cell, 1);
  const road = new Terrain(layer, 'Road');
  for (const x of [1, 2, 3, 4]) road.paint({ x, y: 1 });
  road.erase({ x: 4, y: 1 });
  expect([0, 1, 2, 3, 4].map((x) => masks[idAt(layer, x, 1)!])).toEqual([0, 4, 68, 64, 0]);
});

test('variants come up by their probability, the same each time', async () => {
  const wangtiles = [0, 1, 2].map((tileid) => ({ tileid, wangid: bits(170) }));
  const wangsets = [{ type: 'corner', colors: [{ name: 'Grass' }], wangtiles }];
  const tiles = [
    { id: 1, probability: 0.25 },
    { id: 2, probability: 0 },
  ];
  const art = await loadTileset(
    write('odds.tsj', { tilewidth: 8, tileheight: 8, image: 'big.svg', tiles, wangsets }),
  );
  const cells = Array.from({ length: 2500 }, (_, i) => ({ x: i % 50, y: Math.floor(i / 50) }));
  const [ids, again] = [cells, cells.toReversed()].map((order) => {
    const layer = layerOf(art, { width: 50, height: 50 });
    new Terrain(layer, 'Grass').paint(order);
    return cells.map(({ x, y }) => idAt(layer, x, y));
  });
  expect(again).toEqual(ids);
  expect(ids).not.toContain(2);
  expect(ids!.filter(Boolean).length / 2500).toBeCloseTo(0.2, 1);
});

// In the usual layouts the sheet is itself a picture of terrain, so painting its shape gives it back.
test.each([
  ['blob', 12, '10,1'],
  ['edges', 4, ''],
] as const)('the %s layout', (layout, width, blank) => {
  const layer = layerOf(frames, { width: 20, height: 8 });
  const terrain = new Terrain(layer, { layout, first: 18 });
  const paint = (left: number, top: number, columns: number, rows: number, shift: Point) => {
    const cells = Array.from({ length: columns * rows }, (_, i) => ({
      x: left + (i % columns),
      y: top + Math.floor(i / columns),
    })).filter(({ x, y }) => `${x},${y}` !== blank);
    terrain.paint(cells.map(({ x, y }) => ({ x: x + shift.x, y: y + shift.y })));
    return cells.map(({ x, y }) => idAt(layer, x + shift.x, y + shift.y)! - 18 - y * 16 - x);
  };
  const errors = [
    ...paint(0, 0, 1, 3, { x: 1, y: 1 }),
    ...paint(0, 3, 1, 1, { x: 1, y: 2 }),
    ...paint(1, 3, 3, 1, { x: 2, y: 2 }),
  ];
  if (width === 4) errors.push(...paint(1, 0, 3, 3, { x: 2, y: 1 }));
  else errors.push(...paint(8, 0, 4, 4, { x: 2, y: 1 }).slice(0, 1));
  expect(new Set(errors)).toEqual(new Set([0]));
});

test('the blob layout has a tile of its own for each of the 47 cases', () => {
  const ids = BLOB.map((mask) => {
    const layer = layerOf(frames);
    const cells = AROUND.filter((_, slot) => (mask >> slot) & 1).map(([x, y]) => ({
      x: x + 2,
      y: y + 2,
    }));
    new Terrain(layer, { layout: 'blob' }).paint([...cells, { x: 2, y: 2 }]);
    return idAt(layer, 2, 2);
  });
  expect([new Set(ids).size, ids.at(-1)]).toEqual([47, 2 * 16 + 9]);
});

test('the corners layout surrounds a cell, and erasing it leaves nothing', () => {
  const layer = layerOf(frames);
  const terrain = new Terrain(layer, { layout: 'corners' });
  terrain.paint({ x: 1, y: 1 });
  expect([0, 1, 2].map((y) => [0, 1, 2].map((x) => idAt(layer, x, y)))).toEqual([
    [49, 3, 0],
    [1, 18, 35],
    [32, 33, 51],
  ]);
  terrain.erase({ x: 1, y: 1 });
  expect(CELLS.some((cell) => layer.getGid(cell))).toBe(false);
});

test('digging opens the way for movers and paths, and leaves other tiles alone', () => {
  const layer = layerOf(frames);
  const rock = new Terrain(layer, { layout: 'blob' });
  const world = new CollisionWorld();
  layer.makeSolid(world);
  rock.paint(CELLS);
  layer.setTile({ x: 3, y: 2 }, 200);
  rock.erase([
    { x: 2, y: 2 },
    { x: 3, y: 2 },
    { x: -1, y: 0 },
  ]);
  expect([1, 2, 3].map((x) => world.queryPoint(layer.centerOf({ x, y: 2 })).length)).toEqual([
    1, 0, 1,
  ]);
  expect([layer.pathGrid().cost(2, 2), idAt(layer, 1, 2), idAt(layer, 3, 2)]).toEqual([1, 43, 199]);
});

test('mistakes are named', async () => {
  const layer = layerOf(await tileset('tsj', 'edge', ['Road', 'River'], [bits(1)]));
  expect(() => new Terrain(layer, 'Raod')).toThrow('"Road"');
  expect(() => new Terrain(layer, 'River')).toThrow('no tile is marked with it');
  expect(() => new Terrain(layerOf(frames), 'Road')).toThrow('no terrain sets');
  expect(() => new Terrain(layer, { layout: 'blob', first: 5 })).toThrow(
    'no 12 by 4 tiles from tile 5',
  );
  expect(() => new Terrain(layer, { layout: 'wang' as never })).toThrow("'blob'");
  expect(() => new Terrain(layer, 'Road').paint({ x: 0.5, y: 0 })).toThrow('a whole number');
  const hexagons = createTilemap(frames, SIZE, { orientation: 'hexagonal' }).tileLayer('Tiles');
  expect(() => new Terrain(hexagons, { layout: 'blob' })).toThrow('orthogonal, isometric');
});

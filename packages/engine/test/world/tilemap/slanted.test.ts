import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CollisionWorld, loadTilemap, rotateVector } from '../../../src/index.js';
import type { Point, SourceBox } from '../../../src/index.js';
import { points } from '../collision/terrain.js';
import { SHEET, jsonMap, objectLayer, scratchFolder, tileLayer } from './maps.js';

const { write } = scratchFolder();
const STAGGERS = ['x', 'y'].flatMap((staggeraxis) =>
  ['odd', 'even'].map((staggerindex) => ({ staggeraxis, staggerindex })),
);
const between = (min: number, max: number) =>
  fc.noBias(fc.integer({ min: min * 997, max: max * 997 })).map((value) => value / 997);

async function setUp(layer: object, overrides: object = {}, options = {}) {
  const map = await loadTilemap(write('map.tmj', jsonMap([layer], overrides)), options);
  const world = new CollisionWorld();
  const solid = 'objects' in layer ? map.objectLayer('Things') : map.tileLayer('Ground');
  solid.makeSolid(world);
  const tagAt = (point: Point) => (world.queryPoint(point)[0] as SourceBox | undefined)?.tag;
  return { map, world, tagAt };
}

test.each([
  { orientation: 'orthogonal' },
  { orientation: 'orthogonal', turns: true },
  { orientation: 'isometric', tilewidth: 32 },
  { orientation: 'isometric', tilewidth: 31, tileheight: 15 },
  { orientation: 'oblique', skewx: 5, skewy: -3 },
  ...STAGGERS.map((stagger) => ({ orientation: 'staggered', tilewidth: 32, ...stagger })),
  ...STAGGERS.map((stagger) => ({ orientation: 'hexagonal', hexsidelength: 8, ...stagger })),
])('a point is in the tile of its cell, however the map lies: %o', async (layout) => {
  const { turns } = layout as { turns?: boolean };
  const plan = tileLayer([1, 0, 2, 3, 4, 0], { offsetx: 3, offsety: -5 });
  const { map, tagAt } = await setUp(plan, layout, { turns });
  const layer = map.tileLayer('Ground');
  const margin = layout.orientation === 'orthogonal' && !turns ? 0.4 : 1e-4;
  const scale = fc.constantFrom(1, -1, 2.5, -0.75);
  const rotation = fc.oneof(fc.constantFrom(0, Math.PI / 2, Math.PI), between(-3, 3));
  const pose = fc.record({
    x: between(-9, 9),
    y: between(-9, 9),
    scaleX: scale,
    scaleY: scale,
    rotation,
  });
  const spots = fc.array(fc.record({ x: between(-10, 70), y: between(-10, 45) }), {
    minLength: 40,
  });
  let hits = 0;
  const property = fc.property(pose, spots, (pose, spots) => {
    Object.assign(map, pose);
    for (const { x, y } of spots.map((spot) => map.toWorld(spot))) {
      const [tile, ...others] = points(0, 0, 1, 1, 1, -1, -1, 1, -1, -1).map((nudge) =>
        layer.getTile(layer.cellAt({ x: x + nudge.x * margin, y: y + nudge.y * margin })),
      );
      if (others.some((other) => other !== tile)) continue;
      expect(tagAt({ x, y })).toBe(tile);
      if (tile) hits++;
    }
  });
  fc.assert(property, { numRuns: 25 });
  expect(hits).toBeGreaterThan(50);
});

test('a mover slides along a map that was loaded to be turned', async () => {
  const { map, world } = await setUp(tileLayer([1, 1, 1, 0, 0, 0]), {}, { turns: true });
  Object.assign(map, { pivotX: 0, pivotY: 0, rotation: Math.PI / 4 });
  const [contact] = world.move({ x: 16, y: -20, width: 2, height: 2 }, 0, 40);
  expect(contact!.normal).toEqual({
    x: expect.closeTo(Math.SQRT1_2),
    y: expect.closeTo(-Math.SQRT1_2),
  });
});

test('a quarter turn leaves boxes as boxes', async () => {
  const { map, world } = await setUp(tileLayer([0, 1, 0, 0, 0, 0]));
  Object.assign(map, { pivotX: 0, pivotY: 0, rotation: Math.PI / 2 });
  expect(world.queryRect({ x: -99, y: -99, width: 200, height: 200 })).toMatchObject([
    { x: -16, y: 16, width: 16, height: 16 },
  ]);
});

test('objects follow their layer', async () => {
  const { map, tagAt } = await setUp(objectLayer([{ id: 1, x: 0, y: 0, width: 40, height: 4 }]));
  expect(tagAt({ x: 30, y: 2 })).toBe(map.object(1));
  Object.assign(map, { x: 100, pivotX: 0, pivotY: 0, rotation: Math.PI / 4 });
  const tags = points(30, 2, 119, 21, 125, 5).map(tagAt);
  expect(tags).toEqual([undefined, map.object(1), undefined]);
});

test.each([1, 2, 3])(
  'a shape follows a hexagonal tile through %d sixths of a turn',
  async (sixths) => {
    const tiles = [{ id: 0, objectgroup: { objects: [{ x: 12, y: 9, width: 4, height: 2 }] } }];
    const turn = [0, 0x20000000, 0x10000000, 0x30000000][sixths]!;
    const { tagAt } = await setUp(tileLayer([0x80000001 + turn, 0, 0, 0, 0, 0]), {
      orientation: 'hexagonal',
      hexsidelength: 8,
      tilesets: [{ ...SHEET, tiles }],
    });
    const holds = [0, 1, 2, 3, 4, 5].map((each) => {
      const { x, y } = rotateVector({ x: -6, y: 2 }, (each * Math.PI) / 3);
      return !!tagAt({ x: 8 + x, y: 8 + y });
    });
    expect(holds).toEqual(holds.map((_, each) => each === sixths));
  },
);

test('the shapes of a tileset with an isometric grid lie on its diamond', async () => {
  const grid = { orientation: 'isometric', width: 16, height: 8 };
  const tiles = [{ id: 0, objectgroup: { objects: [{ width: 8, height: 8 }] } }];
  const { map } = await setUp(tileLayer([1, 0, 0, 0, 0, 0]), {
    tilesets: [{ ...SHEET, grid, tiles }],
  });
  expect(map.tile('sheet', 0).shapes[0]!.points).toEqual(points(8, 8, 16, 12, 8, 16, 0, 12));
});

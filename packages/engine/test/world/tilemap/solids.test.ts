import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { CollisionWorld, loadTilemap, type Rect, type SourceBox } from '../../../src/index.js';
import { SHEET, jsonMap, objectLayer, scratchFolder, tileLayer } from './maps.js';

const { write } = scratchFolder();
const EVERYWHERE = { x: -1e6, y: -1e6, width: 2e6, height: 2e6 };
const flag = (name: string, value = true) => [{ name, type: 'bool', value }];
const shaped = (id: number, ...objects: object[]) => ({ id, objectgroup: { objects } });

async function setUp(layer: object, tiles: object[] = [], tileset: object = SHEET) {
  const onWarning = vi.fn();
  const plan = jsonMap([layer], { tilesets: [{ ...tileset, tiles }] });
  const map = await loadTilemap(write('map.tmj', plan), { onWarning });
  return { map, world: new CollisionWorld(), onWarning };
}

const boxesOf = (world: CollisionWorld, area: Rect = EVERYWHERE) =>
  world.queryRect(area).map(({ x, y, width, height }) => [x, y, width, height]);

test('a mover lands on tiles, slides over their joins, and sees edits at once', async () => {
  const { map, world } = await setUp(tileLayer([0, 0, 0, 1, 2, 1]));
  const layer = map.tileLayer('Ground');
  layer.makeSolid(world);
  const hero = { x: 20, y: -500, width: 8, height: 8 };
  const [contact] = world.move(hero, 0, 1000);
  expect([hero.y, contact?.side]).toEqual([8, 'bottom']);
  expect((contact!.other as SourceBox).tag).toBe(map.tile('sheet', 1));
  world.move(hero, -20, 1);
  expect(hero).toMatchObject({ x: 0, y: 8 });
  layer.setTile({ x: 2, y: 0 }, 5);
  world.move(hero, 100, 0);
  expect(hero.x).toBe(24);
  layer.setTile({ x: 1, y: 1 }, null);
  world.move(hero, 0, 100);
  expect(hero.y).toBe(108);
});

// A 24 by 40 tile stands on the bottom left of cell 0, 0; turned, it is 40 by 24.
test.each([
  ['no flip', 0, [2, -20, 6, 10]],
  ['diagonal', 1, [4, -6, 10, 6]],
  ['vertical', 2, [2, 2, 6, 10]],
  ['vertical and diagonal', 3, [4, 8, 10, 6]],
  ['horizontal', 4, [16, -20, 6, 10]],
  ['horizontal and diagonal', 5, [26, -6, 10, 6]],
  ['horizontal and vertical', 6, [16, 2, 6, 10]],
  ['all three', 7, [26, 8, 10, 6]],
])('a collision rectangle follows its tile: %s', async (_, flips, [x, y, width, height]) => {
  const tall = { firstgid: 1, image: 'art/tall.png', tilewidth: 24, tileheight: 40 };
  const gids = [1, 0, 0, 0, 0, 2].map((id) => id && (id | (flips << 29)) >>> 0);
  const { map, world } = await setUp(
    tileLayer(gids),
    [shaped(0, { x: 2, y: 4, width: 6, height: 10 })],
    tall,
  );
  map.tileLayer('Ground').makeSolid(world);
  expect(boxesOf(world)).toEqual([
    [x, y, width, height],
    [32, 16, 16, 16],
  ]);
  expect(boxesOf(world, { x: x! + 1, y: y! + 1, width: 1, height: 1 })).toHaveLength(1);
});

test('one-way comes from the shape, the tile, the layer or an option', async () => {
  const tiles = [
    { id: 0, properties: flag('oneWay') },
    shaped(1, { width: 16, height: 4, properties: flag('oneWay') }),
    { id: 3, properties: flag('oneWay', false) },
  ];
  const holdsFromBelow = async (overrides: object, options = {}) => {
    const { map, world } = await setUp(
      tileLayer([1, 2, 3, 4, 0, 0], { width: 6, height: 1, ...overrides }),
      tiles,
    );
    map.tileLayer('Ground').makeSolid(world, options);
    const meets = (x: number, y: number) =>
      world.move({ x, y, width: 4, height: 4 }, 0, -2 * y).length > 0;
    expect([4, 20, 36, 52].map((x) => meets(x, -50))).toEqual([true, true, true, true]);
    return [4, 20, 36, 52].map((x) => meets(x, 50));
  };
  expect(await holdsFromBelow({})).toEqual([false, false, true, true]);
  expect(await holdsFromBelow({ properties: flag('oneWay') })).toEqual([false, false, false, true]);
  expect(await holdsFromBelow({}, { oneWay: ({ id }: { id: number }) => id === 3 })).toEqual([
    true,
    true,
    true,
    false,
  ]);
});

test('a filter leaves tiles out, and a trigger lets movers through', async () => {
  const { map, world } = await setUp(tileLayer([1, 2, 3, 0, 0, 0]), [
    { id: 1, properties: flag('trigger') },
  ]);
  map.tileLayer('Ground').makeSolid(world, { filter: ({ id }) => id > 0 });
  const contacts = world.move({ x: -20, y: 4, width: 4, height: 4 }, 100, 0);
  expect(contacts.map(({ type, other }) => [type, other.x])).toEqual([
    ['trigger', 16],
    ['slide', 32],
  ]);
});

test("boxes follow the layer's offset and the map's place and scale", async () => {
  const { map, world } = await setUp(tileLayer([0, 1, 0, 0, 0, 0], { offsetx: 4 }));
  map.tileLayer('Ground').makeSolid(world);
  Object.assign(map, { x: 100, y: 7, pivotX: 0, pivotY: 0, scaleX: -2 });
  expect(boxesOf(world, { x: 29, y: 8, width: 1, height: 1 })).toEqual([[28, 7, 32, 16]]);
});

test('a layer leaves the world by its function, its signal or its end', async () => {
  const { map, world } = await setUp(tileLayer([1, 0, 0, 0, 0, 0]));
  const layer = map.tileLayer('Ground');
  const controller = new AbortController();
  const remove = layer.makeSolid(world);
  layer.makeSolid(world, { signal: controller.signal });
  layer.makeSolid(world, { signal: AbortSignal.abort() });
  layer.makeSolid(world);
  const counts = [() => {}, remove, () => controller.abort(), () => map.destroy()].map((end) => {
    end();
    return boxesOf(world).length;
  });
  expect(counts).toEqual([3, 2, 1, 0]);
});

test('objects are solid by their boxes, or by the shapes of their tiles', async () => {
  const objects = [
    { id: 1, x: 0, y: 40, width: 30, height: 5 },
    { id: 2, x: 100, y: 32, width: 32, height: 32, gid: 0x80000001 },
    { id: 3, x: 200, y: 0, width: 10, height: 10, ellipse: true },
    { id: 4, x: 300, y: 0, point: true },
    { id: 5, x: 400, y: 0, width: 16, height: 16, gid: 1, rotation: 90 },
  ];
  const { map, world, onWarning } = await setUp(objectLayer(objects), [
    shaped(0, { width: 4, height: 16 }),
  ]);
  map.objectLayer('Things').makeSolid(world);
  const expected = [
    [0, 40, 30, 5],
    [124, 0, 8, 32],
    [200, 0, 10, 10],
    [400, 0, 16, 4],
  ];
  expect(boxesOf(world)).toEqual(expected.map((box) => box.map((value) => expect.closeTo(value))));
  expect((world.queryPoint({ x: 1, y: 41 })[0] as SourceBox).tag).toBe(map.object(1));
  expect(onWarning).not.toHaveBeenCalled();
});

test('a query among many objects finds what a plain search finds', async () => {
  const place = fc.integer({ min: -200, max: 200 });
  const size = fc.integer({ min: 1, max: 80 });
  const box = fc.record({ x: place, y: place, width: size, height: size });
  const objects = fc.sample(box, 200);
  const { map, world } = await setUp(objectLayer(objects));
  map.objectLayer('Things').makeSolid(world);
  const plain = new CollisionWorld();
  for (const object of objects) plain.add(object);
  fc.assert(
    fc.property(box, (area) => {
      expect(boxesOf(world, area).sort()).toEqual(boxesOf(plain, area).sort());
    }),
  );
});

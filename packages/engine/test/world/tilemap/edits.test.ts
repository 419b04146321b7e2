import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CollisionWorld, findPath, loadTilemap } from '../../../src/index.js';
import { jsonMap, objectLayer, scratchFolder, tileLayer } from './maps.js';

const { write } = scratchFolder();
const load = (plan: object) => loadTilemap(write('map.tmj', plan));
const chunk = { x: 0, y: 0, width: 3, height: 2, data: [2, 2, 0, 3, 2, 2] };
const INFINITE = jsonMap([tileLayer(undefined, { chunks: [chunk] })], { infinite: true });

test.each([
  ['finite', jsonMap([tileLayer(chunk.data)]), [0, 1, 2], [0, 1]],
  ['infinite', INFINITE, [-2e9, -17, 0, 1, 2, 70_000], [-1, 0, 1, 2e9]],
])('cells, solids and costs follow edits that are put back: %s', async (_, plan, xs, ys) => {
  const map = await load(plan);
  const layer = map.tileLayer('Ground');
  const world = new CollisionWorld();
  layer.makeSolid(world);
  const grid = layer.pathGrid((tile) => tile?.gid ?? 9);
  const cells = xs.flatMap((x) => ys.map((y) => ({ x, y })));
  const capture = (gids: number[]) => ({ edits: layer['#edits'], extent: map.cells, gids });
  const start = capture(cells.map((cell) => layer.getGid(cell)));

  const step = fc.tuple(fc.nat(), fc.constantFrom(0, 1, 2, 0x80000004, 'back' as const));
  const property = fc.property(fc.array(step, { maxLength: 30 }), (steps) => {
    const history = [start];
    for (const [index, action] of [[0, 'back'] as const, ...steps]) {
      let now = history[index % history.length]!;
      if (action === 'back') {
        layer['#edits'] = now.edits;
        map['#state'].extent = now.extent;
      } else {
        layer.setTile(cells[index % cells.length]!, action);
        now = capture(history.at(-1)!.gids.with(index % cells.length, action));
      }
      history.push(now);
      const isSolid = cells.map((cell) => world.queryPoint(layer.centerOf(cell)).length > 0);
      expect(isSolid).toEqual(now.gids.map(Boolean));
      expect(cells.map((cell) => layer.getGid(cell))).toEqual(now.gids);
      expect(grid.minCost).toBe(Math.min(...now.gids.map((gid) => gid & 0xff || 9)));
    }
  });
  fc.assert(property, { numRuns: 40 });
});

test('an edit leaves earlier edits frozen and shared, and no cell outside the map shows it', async () => {
  const layer = (
    await load(jsonMap([tileLayer(Array(256).fill(0))], { width: 16, height: 16 }))
  ).tileLayer('Ground');
  layer.setTile({ x: 0, y: 0 }, 1);
  const before = layer['#edits']!;
  layer.setTile({ x: 15, y: 15 }, 1);
  expect(Object.keys(layer)).toContain('#edits');
  expect([before, before[0]].every(Object.isFrozen)).toBe(true);
  expect(layer['#edits']![0]).toBe(before[0]);
  expect([16, -16].map((x) => layer.getGid({ x, y: 0 }))).toEqual([0, 0]);
});

test("an infinite map's path grid grows with tiles that are set beyond it", async () => {
  const map = await load(INFINITE);
  const layer = map.tileLayer('Ground');
  const grid = layer.pathGrid((tile) => (tile ? 1 : Infinity));
  for (let x = -40; x < 0; x++) layer.setTile({ x, y: 0 }, 1);
  const [from, to] = [1, -40].map((x) => layer.centerOf({ x, y: 0 }));
  const path = findPath(grid, grid.cellAt(from!), grid.cellAt(to!))!;
  expect([path.cost, grid.centerOf(path.cells.at(-1)!)]).toEqual([41, to]);
  expect(map.cells).toEqual({ x: -48, y: 0, width: 64, height: 16 });
});

test('a clone starts with the same tiles, and then goes its own way', async () => {
  const things = objectLayer([{ id: 1, gid: 1, x: 0, y: 16 }]);
  const map = await load(jsonMap([tileLayer(chunk.data), things]));
  map.tileLayer('Ground').setTile({ x: 2, y: 0 }, 5);
  const copy = map.clone();
  map.tileLayer('Ground').setTile({ x: 0, y: 0 }, null);
  copy.tileLayer('Ground').setTile({ x: 1, y: 0 }, map.tile('sheet', 6));
  const row = (each: typeof map) =>
    [0, 1, 2].map((x) => each.tileLayer('Ground').getGid({ x, y: 0 }));
  expect([row(map), row(copy)]).toEqual([
    [0, 2, 5],
    [2, 7, 5],
  ]);
  map.destroy();
  expect(copy.entityOf(copy.object(1))!.destroyed).toBe(false);
  expect(row(map.clone())).toEqual([0, 2, 5]);
});

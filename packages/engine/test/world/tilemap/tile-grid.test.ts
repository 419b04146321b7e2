import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance, findPath, loadTilemap, type Tile } from '../../../src/index.js';
import { jsonMap, scratchFolder, tileLayer } from './maps.js';

const { write } = scratchFolder();
const COSTS = [1, 0.25, 3, Infinity];
const costOf = (tile?: Tile) => COSTS[tile?.gid ?? 0]!;

test('minCost is that of the cheapest cell, as tiles and their costs change', async () => {
  const map = await loadTilemap(write('map.tmj', jsonMap([tileLayer([2, 2, 2, 2, 2, 3])])));
  const layer = map.tileLayer('Ground');
  let factor = 1;
  const grid = layer.pathGrid((tile) => costOf(tile) * factor);
  const after = (gid: number) => (layer.setTile({ x: 1, y: 1 }, gid), grid.minCost);
  expect([grid.minCost, after(0x80000001), after(0), after(3)]).toEqual([3, 0.25, 1, 3]);
  factor = 2;
  expect(grid.minCost).toBe(6);
  expect({ ...grid }.minCost).toBeUndefined();
  expect(layer.pathGrid((tile) => tile!.gid).minCost).toBe(2);
  expect(findPath(layer.pathGrid(), { x: 0, y: 0 }, { x: 1, y: 0 })).toBeUndefined();
});

// The cells are regular, so that neighbors can be told from the distance between their centers.
const SIZE = 7;
const LAYOUTS = ['x', 'y'].flatMap((staggeraxis) =>
  ['odd', 'even'].flatMap((staggerindex) => {
    const [tilewidth, tileheight] = staggeraxis === 'x' ? [60, 52] : [52, 60];
    const stagger = { staggeraxis, staggerindex };
    return [
      { orientation: 'hexagonal', ...stagger, tilewidth, tileheight, hexsidelength: 30 },
      { orientation: 'staggered', ...stagger, tilewidth: 74, tileheight: 74 },
    ];
  }),
);

test.each([...LAYOUTS, { orientation: 'isometric', tilewidth: 74, tileheight: 74 }])(
  "paths cost what Dijkstra's search finds: $orientation $staggeraxis $staggerindex",
  async (layout) => {
    const cells = Array.from({ length: SIZE * SIZE }, (_, i) => ({
      x: i % SIZE,
      y: Math.floor(i / SIZE),
    }));
    const plan = jsonMap([tileLayer(cells.map(() => 0))], { width: SIZE, height: SIZE, ...layout });
    const layer = (await loadTilemap(write('map.tmj', plan))).tileLayer('Ground');
    const grid = layer.pathGrid(costOf);
    const centers = cells.map(grid.centerOf);
    const within = (pixels: number) =>
      centers.map((a) => [...centers.keys()].filter((i) => distance(a, centers[i]!) < pixels));
    const [sides, around] = [within(55), within(80)];

    const length = { minLength: cells.length, maxLength: cells.length };
    const gids = fc.array(fc.constantFrom(0, 0, 0, 0, 1, 2, 3), length);
    const end = fc.nat(cells.length - 1);
    const rule = fc.constantFrom(4 as const, 8 as const);
    const property = fc.property(gids, end, end, rule, (gids, start, goal, neighbors) => {
      gids.forEach((gid, i) => layer.setTile(cells[i]!, gid));
      const cost = (i: number) => COSTS[gids[i]!]!;
      const stepCost = (from: number, to: number) => {
        if (sides[from]!.includes(to)) return cost(to);
        const open = sides[from]!.filter((i) => sides[to]!.includes(i) && cost(i) < Infinity);
        return neighbors === 8 && open.length === 2 ? cost(to) * Math.SQRT2 : Infinity;
      };
      const best = cells.map((_, i) => (i === start && cost(i) < Infinity ? 0 : Infinity));
      for (const left = [...cells.keys()]; left.length;) {
        const from = left.sort((a, b) => best[b]! - best[a]! || 0).pop()!;
        for (const to of around[from]!) {
          best[to] = Math.min(best[to]!, best[from]! + stepCost(from, to));
        }
      }
      const path = findPath(grid, cells[start]!, cells[goal]!, { neighbors });
      expect(path?.cost ?? Infinity).toBeCloseTo(best[goal]!, 7);
    });
    fc.assert(property, { numRuns: 60 });
  },
);

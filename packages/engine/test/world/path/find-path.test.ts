import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findPath } from '../../../src/world/path/index.js';
import type { PathGrid } from '../../../src/world/path/index.js';

const at = (x: number, y: number) => ({ x, y });

/** `#` is a wall, and a digit is a cost. */
function gridOf(...rows: string[]): PathGrid {
  const cost = (x: number, y: number) => (rows[y]![x] === '#' ? Infinity : Number(rows[y]![x]));
  return { width: rows[0]!.length, height: rows.length, cost };
}

test('it goes round what is dear, and lists both ends', () => {
  expect(findPath(gridOf('191', '111'), at(0, 0), at(2, 0))).toEqual({
    cells: [at(0, 0), at(0, 1), at(1, 1), at(2, 1), at(2, 0)],
    cost: 4,
  });
  expect(findPath(gridOf('5'), at(0, 0), at(0, 0))).toEqual({ cells: [at(0, 0)], cost: 0 });
});

test('it finds a short cut that lies away from the goal', () => {
  expect(findPath(gridOf('1111', '1##1', '0##0', '0000'), at(0, 0), at(3, 0))?.cost).toBe(3);
  expect(findPath(gridOf('11111', '0###0', '0###0', '00000'), at(0, 0), at(4, 0))?.cost).toBe(1);
});

test('a diagonal step cuts no corner', () => {
  const cost = (...rows: string[]) =>
    findPath(gridOf(...rows), at(0, 0), at(1, 1), { neighbors: 8 })?.cost;
  expect(cost('11', '11')).toBe(Math.SQRT2);
  expect(cost('1#', '11')).toBe(2);
  expect(cost('11', '#1')).toBe(2);
  expect(cost('1#', '#1')).toBeUndefined();
});

test('there is no path to or from a wall, a closed room or the outside', () => {
  for (const other of [at(1, 0), at(2, 0), at(3, 0), at(0, -1)]) {
    expect(findPath(gridOf('1#1'), at(0, 0), other)).toBeUndefined();
    expect(findPath(gridOf('1#1'), other, at(0, 0))).toBeUndefined();
  }
});

test('maxCost takes a path of exactly that cost, and none dearer', () => {
  expect(findPath(gridOf('131'), at(0, 0), at(2, 0), { maxCost: 4 })?.cost).toBe(4);
  expect(findPath(gridOf('131'), at(0, 0), at(2, 0), { maxCost: 3.9 })).toBeUndefined();
});

test.each([4, 8] as const)('open ground is not flooded, with %s neighbors', (neighbors) => {
  let looks = 0;
  const grid = { width: 2000, height: 2000, minCost: 1, cost: () => (looks++, 1) };
  const path = findPath(grid, at(3, 7), at(1990, 1200), { neighbors })!;
  expect(looks).toBeLessThan(path.cells.length * neighbors * 2);
});

test('bad input is refused with its cause', () => {
  const grid = gridOf('11');
  const search =
    (changes: object, goal = at(1, 0), options = {}) =>
    () =>
      findPath({ ...grid, ...changes }, at(0, 0), goal, options);
  expect(search({}, at(0.5, 0))).toThrow('goal.x must be a whole cell number, but got 0.5');
  expect(search({ width: NaN })).toThrow('grid.width');
  expect(search({ width: 1e6, height: 1e6 })).toThrow('number of cells');
  expect(search({ cost: [1, 1] })).toThrow('cost()');
  expect(search({ minCost: -1 })).toThrow('grid.minCost');
  expect(search({}, at(1, 0), { neighbors: 6 })).toThrow('4 or 8');
  expect(search({}, at(1, 0), { maxCost: NaN })).toThrow('maxCost');
  expect(search({ stagger: { shape: 'hex' } })).toThrow('grid.stagger.shape');
  for (const cost of [NaN, -1, 0.5, undefined, true]) {
    expect(search({ minCost: 1, cost: () => cost })).toThrow(
      `at least grid.minCost (1), but got ${cost}`,
    );
  }
});

test('its paths are legal, and cost what a plain search finds', () => {
  const size = fc.integer({ min: 1, max: 20 });
  const costs = fc.array(fc.constantFrom(1, 1, 1, 1, 2, 3.3, 9, Infinity, Infinity), {
    minLength: 400,
    maxLength: 400,
  });
  const ends = fc.tuple(fc.nat(), fc.nat(), fc.nat(), fc.nat());
  const rules = fc.tuple(fc.constantFrom(4 as const, 8 as const), fc.constantFrom(0, 0.25, 1, 3));
  fc.assert(
    fc.property(
      size,
      size,
      costs,
      ends,
      rules,
      (width, height, costs, ends, [neighbors, minCost]) => {
        const cost = (x: number, y: number) => costs[y * width + x]! - 1 + minCost;
        const start = at(ends[0] % width, ends[1] % height);
        const goal = at(ends[2] % width, ends[3] % height);
        const stepCost = (a: typeof start, b: typeof start) => {
          const [dx, dy] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
          if (dx + dy === 1) return cost(b.x, b.y);
          const clear = cost(a.x, b.y) + cost(b.x, a.y) < Infinity;
          return neighbors === 8 && dx === 1 && dy === 1 && clear
            ? cost(b.x, b.y) * Math.SQRT2
            : Infinity;
        };

        // Relaxes steps until nothing gets cheaper.
        const best = costs.map(() => Infinity);
        if (cost(start.x, start.y) < Infinity) best[start.y * width + start.x] = 0;
        const queue = [start];
        for (const from of queue) {
          for (let y = Math.max(0, from.y - 1); y < Math.min(height, from.y + 2); y++) {
            for (let x = Math.max(0, from.x - 1); x < Math.min(width, from.x + 2); x++) {
              const total = best[from.y * width + from.x]! + stepCost(from, at(x, y));
              if (total >= best[y * width + x]!) continue;
              best[y * width + x] = total;
              queue.push(at(x, y));
            }
          }
        }

        const path = findPath({ width, height, cost, minCost }, start, goal, { neighbors });
        expect(path?.cost ?? Infinity).toBeCloseTo(best[goal.y * width + goal.x]!, 7);
        const unguided = findPath({ width, height, cost }, start, goal, { neighbors });
        expect(unguided?.cost ?? Infinity).toBeCloseTo(best[goal.y * width + goal.x]!, 7);
        if (!path) return;
        const { cells } = path;
        expect([cells[0], cells.at(-1)]).toEqual([start, goal]);
        expect(cells.slice(1).reduce((sum, cell, i) => sum + stepCost(cells[i]!, cell), 0)).toBe(
          path.cost,
        );
      },
    ),
    { numRuns: 300 },
  );
});

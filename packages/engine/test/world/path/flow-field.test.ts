import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import {
  CollisionWorld,
  Entity,
  Random,
  circle,
  findPath,
  flowField,
  loadTilemap,
  separate,
} from 'waggle-engine';
import { jsonMap, scratchFolder, tileLayer } from '../tilemap/maps.js';

const { write } = scratchFolder();
const gridOf = (width, costs, stagger?) => ({
  width,
  height: costs.length / width,
  stagger,
  cost: (x, y) => costs[y * width + x],
});
const cellsOf = ({ width, height }) =>
  Array.from({ length: width * height }, (_, i) => ({ x: i % width, y: Math.floor(i / width) }));

test('every cell has the cost that findPath gives, and a way that costs as much', () => {
  const cell = fc.record({ x: fc.integer({ min: -1, max: 6 }), y: fc.integer({ min: 0, max: 5 }) });
  const stagger = fc.record({
    shape: fc.constantFrom('hexagon', 'diamond'),
    axis: fc.constantFrom('x', 'y'),
    index: fc.constantFrom('odd', 'even'),
  });
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(1, 1, 1, 0, 0.3, 7, Infinity, Infinity), {
        minLength: 42,
        maxLength: 42,
      }),
      fc.option(stagger, { nil: undefined, freq: 2 }),
      fc.array(cell, { maxLength: 3 }),
      fc.record({ neighbors: fc.constantFrom(4, 8), maxCost: fc.constantFrom(Infinity, 3) }),
      (costs, stagger, goals, options) => {
        const grid = gridOf(7, costs, stagger);
        const field = flowField(grid, goals, options);
        for (const from of cellsOf(grid)) {
          const costTo = (goal) => findPath(grid, from, goal, options)?.cost ?? Infinity;
          expect(field.cost(from)).toBeCloseTo(Math.min(...goals.map(costTo)), 9);
          const next = field.next(from);
          const isGoal = goals.some(({ x, y }) => x === from.x && y === from.y);
          expect(!next).toBe(isGoal || field.cost(from) === Infinity);
          if (next) expect(costTo(next) + field.cost(next)).toBeCloseTo(field.cost(from), 9);
        }
      },
    ),
    { seed: 25, numRuns: 100 },
  );
});

test('a field changes only when it is refreshed, and its few fields put it back', () => {
  const costs = Array(10_000).fill(1);
  const grid = gridOf(100, costs);
  const field = flowField(grid, { x: 0, y: 0 });
  const look = () =>
    cellsOf(grid)
      .map((cell) => field.cost(cell))
      .join();
  costs[1] = Infinity;
  expect(field.cost({ x: 2, y: 0 })).toBe(2);
  field.refresh();
  expect(field.cost({ x: 2, y: 0 })).toBe(4);

  const before = look();
  const { flood, ...rest } = field['#survey'];
  const copy = structuredClone(rest);
  const saved = { ...copy, flood };
  expect(JSON.stringify(saved).length).toBeLessThan(200);
  costs.fill(3, 0, 500);
  field.refresh([
    { x: 50, y: 50 },
    { x: 9, y: 9 },
  ]);
  expect(look()).not.toBe(before);
  Object.assign(field['#survey'], structuredClone(copy));
  expect(look()).toBe(before);

  // An infinite map grows.
  grid.height = 101;
  costs.push(...Array(100).fill(1));
  field.refresh({ x: 0, y: 99 });
  expect(field.cost({ x: 0, y: 100 })).toBe(1);
  grid.height = 100;
  Object.assign(field['#survey'], saved);
  expect(look()).toBe(before);
});

test('with maxCost, a refresh reads only the cells in reach', () => {
  const cost = vi.fn(() => 1);
  const field = flowField({ width: 99, height: 99, cost }, [], { maxCost: 2 });
  cost.mockClear();
  field.refresh({ x: 50, y: 50 });
  expect(cost).toHaveBeenCalledTimes(25);
});

async function dungeon(seed, neighbors) {
  const random = new Random(seed);
  const data = cellsOf({ width: 20, height: 20 }).map(({ x, y }) =>
    Number(
      x % 19 === 0 || y % 19 === 0 || (random.integer(0, 3) === 0 && Math.hypot(x - 9, y - 9) > 2),
    ),
  );
  const map = await loadTilemap(
    write('map.tmj', jsonMap([tileLayer(data)], { width: 20, height: 20 })),
  );
  const walls = Object.assign(map.tileLayer('Ground'), { x: 100.3, y: -40 });
  const world = new CollisionWorld();
  walls.makeSolid(world);
  const grid = walls.pathGrid();
  const field = flowField(grid, { x: 9, y: 9 }, { neighbors });
  const starts = cellsOf(grid).filter((cell) => field.cost(cell) < Infinity);
  const spawn = (cell, size, options) => {
    const { x, y } = grid.centerOf(cell);
    const offset = () => (random.integer(-4, 4) / 8) * (16 - size) - size / 2;
    return world.add(new Entity({ x: x + offset(), y: y + offset(), width: size, height: size }), {
      trigger: true,
      ...options,
    });
  };
  const costAt = ({ x, y, width }) =>
    field.cost(grid.cellAt({ x: x + width / 2, y: y + width / 2 }));
  return { world, field, starts, spawn, costAt };
}

test.each([
  [4, 16, 1, undefined],
  [8, 16, 2.3, undefined],
  [8, 14, 0.7, undefined],
  [4, 6, 5, undefined],
  [8, 15, 1, circle()],
])(
  'with %i neighbors, bodies of %i px at %d px a step round every corner',
  async (neighbors, size, speed, shape) => {
    const { world, field, starts, spawn, costAt } = await dungeon(size, neighbors);
    expect(starts.length).toBeGreaterThan(150);
    for (const start of starts.filter((_, i) => i % 4 === 0)) {
      const chaser = spawn(start, size, { shape });
      let slowest = speed;
      for (
        let left = ((field.cost(start) + 1) * 16 * 1.1) / speed;
        left > 0 && costAt(chaser) > 0;
        left--
      ) {
        const { x, y } = chaser;
        const way = field.steer(chaser, speed);
        world.move(chaser, way.x, way.y);
        slowest = Math.min(slowest, Math.hypot(chaser.x - x, chaser.y - y));
      }
      expect(costAt(chaser)).toBe(0);
      // The step that brings it into line with a corner may be short.
      expect(slowest).toBeGreaterThan(0);
      chaser.destroy();
    }
  },
);

test('a crowd that jostles gets there too', async () => {
  const { world, field, starts, spawn, costAt } = await dungeon(3, 8);
  let crowd = starts
    .filter((_, i) => i % 3 === 0)
    .map((cell) => spawn(cell, 10, { shape: circle() }));
  for (let step = 0; step < 500; step++) {
    for (const chaser of crowd) {
      const { x, y } = field.steer(chaser, 1);
      world.move(chaser, x, y);
    }
    separate(world, crowd);
    crowd = crowd.filter((chaser) => costAt(chaser) > 0);
  }
  expect(crowd).toHaveLength(0);
});

test('steer ends at the center of a goal, leaves a wall, and stays put with no way', () => {
  const field = flowField(gridOf(5, [1, 1, Infinity, 1, 1]), { x: 0, y: 0 }, { cellSize: 10 });
  const child = new Entity({ x: 10 }).add(new Entity({ x: 4, y: 4, width: 2, height: 2 }));
  expect(field.steer(child, 2)).toEqual({ x: -2, y: 0 });
  expect(field.steer({ x: 6, y: 5 }, 2)).toEqual({ x: -1, y: 0 });
  expect(field.steer({ x: 21, y: 5 }, 3)).toEqual({ x: -3, y: 0 });
  expect(field.steer({ x: 45, y: 5 }, 2)).toEqual({ x: 0, y: 0 });
  expect(field.cost({ x: 5, y: -1 })).toBe(Infinity);
});

test('bad arguments are named', () => {
  const grid = gridOf(2, [1, 1]);
  const goal = { x: 0, y: 0 };
  expect(() => flowField(grid, undefined)).toThrow('goals must be');
  expect(() => flowField(grid, [{ x: 0, y: 0.5 }])).toThrow('goal.y must be a whole cell number');
  expect(() => flowField(gridOf(2, [1, NaN]), goal)).toThrow('grid.cost(1, 0) must be');
  expect(() => flowField({ ...grid, width: 1e4, height: 1e4 }, goal)).toThrow('number of cells');
  expect(() => flowField(grid, goal).steer(goal, 1)).toThrow('cellSize');
  expect(() => flowField(grid, goal, { cellSize: 8 }).steer({ x: NaN, y: 0 }, 1)).toThrow(
    "chaser's x",
  );
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CollisionWorld } from '../../../src/world/collision/index.js';
import { hitTestRectangle, isPointInRectangle } from '../../../src/core/geometry/index.js';
import type { Rect } from '../../../src/core/geometry/index.js';
import { box, depth, tiles, worldOf } from './helpers.js';

const RUNS = { numRuns: 400 };
const int = (min: number, max: number) => fc.integer({ min, max });
/** Boxes on a coarse lattice, so that flush edges and exact corners are common. */
const lattice = fc.tuple(int(-8, 8), int(-8, 8), int(1, 6), int(1, 6));
const steps = fc.array(fc.tuple(int(-12, 12), int(-12, 12)), { minLength: 10, maxLength: 30 });
const scene = fc.array(lattice, { minLength: 5, maxLength: 25 });
const units = fc.constantFrom(1, 16, 0.1, 1 / 3, 7.77, 130.9);
const scaled = ([x, y, width, height]: number[], unit: number, origin = 0) =>
  box(origin + x! * unit, origin + y! * unit, width! * unit, height! * unit);

/** Slides by testing every solid with the slab method. Exact for small whole numbers. */
function bruteForce(mover: Rect, solids: Rect[], dx: number, dy: number) {
  const slab = (start: number, size: number, travel: number, low: number, length: number) => {
    if (travel === 0)
      return start + size > low && start < low + length ? [-Infinity, Infinity] : [2, 0];
    return [(low - start - size) / travel, (low + length - start) / travel].sort((a, b) => a - b);
  };
  const hits = solids.flatMap((solid) => {
    const [inX, outX] = slab(mover.x, mover.width, dx, solid.x, solid.width);
    const [inY, outY] = slab(mover.y, mover.height, dy, solid.y, solid.height);
    const time = Math.max(inX!, inY!);
    const hit = time >= 0 && time < Math.min(outX!, outY!, 1);
    return hit ? [{ time, vertical: inY! >= inX!, corner: Number(inX === inY) }] : [];
  });
  const [first] = hits.sort((a, b) => a.time - b.time || a.corner - b.corner);
  const time = first?.time ?? 1;
  // Every travel divides the unit, so the true values are whole and rounding restores them.
  const [goalX, goalY] = [mover.x + dx, mover.y + dy];
  mover.x = Math.round(mover.x + dx * time);
  mover.y = Math.round(mover.y + dy * time);
  if (first?.vertical) bruteForce(mover, solids, goalX - mover.x, 0);
  else if (first) bruteForce(mover, solids, 0, goalY - mover.y);
}

test('moves agree with brute force, at any scale and place', () => {
  const EXACT = 27720;
  const origins = fc.constantFrom(0, 1000.1, -3e6);
  fc.assert(
    fc.property(scene, lattice, steps, units, origins, (all, start, moves, unit, origin) => {
      const model = scaled(start, EXACT);
      const free = all.filter((each) => !hitTestRectangle(scaled(each, EXACT), model));
      const solids = free.map((each) => scaled(each, EXACT));
      const world = worldOf(...free.map((each) => scaled(each, unit, origin)));
      const mover = world.add(scaled(start, unit, origin));
      for (const [dx, dy] of moves) {
        bruteForce(model, solids, dx * EXACT, dy * EXACT);
        world.move(mover, dx * unit, dy * unit);
        expect(mover.x).toBeCloseTo(origin + (model.x / EXACT) * unit, 6);
        expect(mover.y).toBeCloseTo(origin + (model.y / EXACT) * unit, 6);
      }
    }),
    RUNS,
  );
});

test('no mover ends inside a solid or another mover, whatever its response', () => {
  const travel = fc.oneof(int(-12, 12), fc.double({ min: -40, max: 40, noNaN: true }));
  const moves = fc.array(fc.tuple(int(0, 2), travel, travel), { minLength: 20, maxLength: 60 });
  fc.assert(
    fc.property(scene, moves, units, (all, moves, unit) => {
      const world = new CollisionWorld();
      const boxes: Rect[] = [];
      for (const each of all.map((each) => scaled(each, unit))) {
        if (boxes.some((other) => hitTestRectangle(each, other))) continue;
        const response = (['slide', 'bounce', 'stop'] as const)[boxes.length % 3];
        boxes.push(world.add(each, { response }));
      }
      for (const [index, dx, dy] of moves) {
        const mover = boxes[index % boxes.length]!;
        const contacts = world.move(mover, dx * unit, dy * unit);
        expect(contacts.filter(({ type }) => type === 'overlap')).toEqual([]);
        expect(boxes.filter((other) => other !== mover && depth(mover, other) > 1e-9)).toEqual([]);
      }
    }),
    RUNS,
  );
});

test('a platform pushes nothing into anything, and overlaps only what it reports crushed', () => {
  fc.assert(
    fc.property(scene, steps, units, (all, moves, unit) => {
      const boxes: Rect[] = [];
      for (const each of all.map((each) => scaled(each, unit))) {
        if (!boxes.some((other) => hitTestRectangle(each, other))) boxes.push(each);
      }
      const world = new CollisionWorld();
      const platform = world.add(boxes.pop()!, { platform: true });
      const crates = boxes.filter(
        (each, i) => world.add(each, { pushable: i % 4 < 3 }) && i % 4 < 3,
      );
      for (const [dx, dy] of moves) {
        for (const crate of crates) world.move(crate, 0, unit);
        const contacts = world.move(platform, dx * unit, dy * unit);
        for (const crate of crates) {
          expect(boxes.filter((other) => other !== crate && depth(crate, other) > 1e-9)).toEqual(
            [],
          );
        }
        if (contacts.some(({ type }) => type === 'crush')) return;
        expect(crates.filter((crate) => depth(crate, platform) > 1e-9)).toEqual([]);
      }
    }),
    RUNS,
  );
});

test('a source behaves as its boxes would if they were added', () => {
  const cells = fc.array(fc.tuple(int(0, 39), int(0, 39)), { minLength: 100, maxLength: 200 });
  fc.assert(
    fc.property(cells, steps, (cells, moves) => {
      const solid = new Set(cells.map(String));
      const added = worldOf(...cells.map(([x, y]) => box(x * 16, y * 16, 16, 16)));
      const sourced = worldOf();
      sourced.addSource(tiles(40, (x, y) => (solid.has(`${x},${y}`) ? 'rock' : '')));
      const [a, b] = [box(-20, -20, 11, 13), box(-20, -20, 11, 13)];
      for (const [dx, dy] of moves) {
        const [x, y] = [320 + dx * 40.3 - a.x, 320 + dy * 40.7 - a.y];
        added.move(a, x, y);
        sourced.move(b, x, y);
        expect(b).toEqual(a);
      }
    }),
    { numRuns: 100 },
  );
});

test('queries agree with brute force as boxes of all sizes come, change and go', () => {
  const size = fc.oneof(int(1, 40), int(1, 3000));
  const rect = fc.tuple(int(-300, 300), int(-300, 300), size, size).map((each) => scaled(each, 1));
  const edits = fc.array(fc.tuple(int(0, 3), fc.nat(), rect, rect), {
    minLength: 30,
    maxLength: 80,
  });
  fc.assert(
    fc.property(edits, fc.constantFrom(1, 32, 500), (edits, cellSize) => {
      const world = new CollisionWorld({ cellSize });
      const boxes: Rect[] = [];
      for (const [action, pick, shape, area] of edits) {
        const index = pick % boxes.length;
        if (action > 1 || boxes.length === 0) boxes.push(world.add({ ...shape }));
        else if (action === 1) world.update(Object.assign(boxes[index]!, shape));
        else world.remove(boxes.splice(index, 1)[0]!);
        expect(world.queryRect(area)).toEqual(boxes.filter((it) => hitTestRectangle(it, area)));
        expect(world.queryPoint(area)).toEqual(boxes.filter((it) => isPointInRectangle(area, it)));
      }
    }),
    { numRuns: 100 },
  );
});

test('a ray hits where a walk along it first enters a box', () => {
  const point = fc.record({ x: int(-12, 12), y: int(-12, 12) });
  fc.assert(
    fc.property(scene, point, point, (all, start, end) => {
      // Off the lattice, so that no ray grazes a corner.
      const from = { x: start.x + Math.SQRT1_2, y: start.y + 1 / Math.PI };
      const boxes = all.map((each) => scaled(each, 1));
      const outside = boxes.filter((each) => !isPointInRectangle(from, each));
      const to = { x: end.x + 0.25, y: end.y + 0.5 };
      const hit = worldOf(...boxes).raycast(from, to);
      const length = Math.hypot(to.x - from.x, to.y - from.y);
      const at = (distance: number) => ({
        x: from.x + ((to.x - from.x) * distance) / length,
        y: from.y + ((to.y - from.y) * distance) / length,
      });
      let walked = 0;
      while (walked < length && !outside.some((it) => isPointInRectangle(at(walked), it)))
        walked += 0.02;
      expect(Math.min(walked, length)).toBeGreaterThanOrEqual(hit?.distance ?? length);
      if (hit) expect(isPointInRectangle(at(hit.distance + 1e-7), hit.other)).toBe(true);
    }),
    RUNS,
  );
});

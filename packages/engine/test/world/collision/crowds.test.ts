import { expect, test } from 'vitest';
import { CollisionWorld, separate } from '../../../src/world/collision/index.js';
import type { Rect } from '../../../src/core/geometry/index.js';
import { circle, polyline } from '../../../src/world/outline/index.js';
import { box, worldOf } from './helpers.js';
import { origin, points } from './terrain.js';

const apart = (a: Rect, b: Rect) => Math.hypot(a.x - b.x, a.y - b.y);
const closest = (all: Rect[]) =>
  Math.min(...all.map((a, i) => Math.min(...all.slice(i + 1).map((b) => apart(a, b)))));
const crowdOf = (world: CollisionWorld, count: number, place: (i: number) => Rect) =>
  Array.from({ length: count }, (_, i) => world.add(place(i), { shape: circle(), trigger: true }));

function chase(world: CollisionWorld, members: Rect[], steps: number) {
  for (let step = 0; step < steps; step++) {
    for (const each of members) {
      const away = Math.hypot(each.x, each.y) || 1;
      world.move(each, -each.x / away, -each.y / away);
    }
    separate(world, members);
  }
}

test.each([
  [undefined, 1],
  [1, 2],
])('with strength %s, two that overlap by 4 each give way by %d', (strength, each) => {
  const members = [box(0, 0, 10, 10), box(6, 0, 10, 10), box(50, 0, 10, 10)];
  separate(worldOf(), new Set(members), { strength });
  expect(members.map(({ x }) => x)).toEqual([-each, 6 + each, 50].map((x) => expect.closeTo(x)));
});

test('a small member gives way to a large one', () => {
  const [boss, minion] = [box(0, 0, 200, 200), box(190, 95, 10, 10)];
  const others = Array.from({ length: 50 }, (_, i) => box(i * 20, 400, 10, 10));
  for (let i = 0; i < 30; i++) separate(worldOf(), [minion, ...others, boss]);
  expect(minion.x - boss.x).toBeCloseTo(200);
  expect(boss.x).toBeGreaterThan(-1);
});

test('a heap on one point spreads, softly, and comes to rest', () => {
  const world = new CollisionWorld();
  const members = crowdOf(world, 150, () => box(0, 0, 10, 10));
  separate(world, members);
  expect(Math.max(...members.map((each) => apart(each, origin())))).toBeLessThan(5.001);
  for (let i = 0; i < 100; i++) separate(world, members);
  expect(closest(members)).toBeGreaterThan(9.9);
  expect(Math.max(...members.map((each) => apart(each, origin())))).toBeLessThan(130);
});

test('a crowd that presses inward keeps its spacing', () => {
  const world = new CollisionWorld();
  const members = crowdOf(world, 200, (i) => box((i % 15) * 13 - 90, i - 100, 10, 10));
  chase(world, members, 120);
  expect(closest(members)).toBeGreaterThan(7);
});

test('no member is pushed through a wall, however thin', () => {
  const world = worldOf(box(20, -999, 0.01, 2000));
  world.add(origin(), { shape: polyline(points(0, 30, 500, 80)) });
  const members = crowdOf(world, 100, (i) => box(21 + i / 50, 15, 10, 10));
  chase(world, members, 60);
  expect(Math.min(...members.map(({ x }) => x))).toBeGreaterThan(20);
  expect(members.filter(({ x, y }) => y + 10 > 30 + (x + 5) / 10)).toEqual([]);
  expect(world.queryPoint({ x: members[9]!.x + 5, y: members[9]!.y + 5 })).toContain(members[9]);
});

test('bad arguments are named, and an empty crowd is none', () => {
  const world = worldOf();
  expect(() => separate(world, [])).not.toThrow();
  expect(() => separate([] as never, [])).toThrow('The world must be a CollisionWorld');
  expect(() => separate(world, 5 as never)).toThrow('members must be');
  expect(() => separate(world, [], { strength: 0 })).toThrow('strength must be');
  expect(() => separate(world, [box(NaN, 0, 1, 1)])).toThrow('box.x must be');
});

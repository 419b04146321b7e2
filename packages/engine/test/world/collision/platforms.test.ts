import { expect, test } from 'vitest';
import { CollisionWorld } from '../../../src/world/collision/index.js';
import { hitTestRectangle, sin } from '../../../src/core/geometry/index.js';
import { box, summary, worldOf } from './helpers.js';

const crate = (world: CollisionWorld, x: number, y: number) =>
  world.add(box(x, y, 10, 10), { pushable: true });

test.each([{ platform: true }, { oneWay: true }])('a rider stays in place on %o', (options) => {
  const world = worldOf();
  const lift = world.add(box(0.1, 100.7, 50, 8), options);
  const rider = world.add(box(20, 0, 9.3, 13.1));
  world.move(rider, 0, 500);
  for (let step = 0; step < 2000; step++) {
    expect(summary(world.move(lift, 70 * sin(step / 7), 30 * sin(step / 3 + 1)))).toEqual([
      'push top',
    ]);
    expect(rider.x - lift.x).toBeCloseTo(19.9, 8);
    expect(world.touching(rider, 'bottom')).toBe(lift);
    expect(hitTestRectangle(rider, lift)).toBe(false);
    if (step % 2) expect(summary(world.move(rider, 0, 0.3))).toEqual(['slide bottom']);
  }
});

test('riders side by side and on top of each other each go the same way once', () => {
  const world = worldOf();
  const lift = world.add(box(0, 100, 50, 8), { platform: true });
  const riders = [
    crate(world, 0, 90),
    crate(world, 10, 90),
    crate(world, 21, 90),
    crate(world, 5, 80),
  ];
  const offsets = () => riders.map(({ x, y }) => [x - lift.x, y - lift.y]);
  const before = offsets();
  for (const [dx, dy] of [
    [3, 0],
    [-40, 0],
    [0, 25],
    [0, -60],
    [7, 7],
  ] as const) {
    world.move(lift, dx, dy);
    expect(offsets()).toEqual(before);
  }
});

test('a rider across two platforms is carried once', () => {
  const world = worldOf();
  const lifts = [0, 50].map((x) => world.add(box(x, 100, 50, 8), { platform: true }));
  const rider = crate(world, 45, 90);
  for (let step = 0; step < 10; step++) for (const lift of lifts) world.move(lift, 2, 0);
  expect(rider).toMatchObject({ x: 65, y: 90 });
});

test('a wall scrapes a rider off, and a ledge catches it, with no crush', () => {
  const world = worldOf(box(40, 0, 10, 100), box(35, 120, 50, 10));
  const lift = world.add(box(0, 100, 50, 8), { platform: true });
  const rider = crate(world, 20, 90);
  expect(summary(world.move(lift, 25, 0))).toEqual(['push top']);
  expect(summary(world.move(lift, 0, 60))).toEqual(['push top']);
  expect(rider).toMatchObject({ x: 30, y: 110 });
  expect(lift).toMatchObject({ x: 25, y: 160 });
});

test('walls, jumpers and riders that were put elsewhere are not carried', () => {
  const wall = box(0, 90, 10, 10);
  const world = worldOf(wall);
  const lift = world.add(box(0, 100, 50, 8), { platform: true });
  const [jumper, respawned] = [crate(world, 15, 90), crate(world, 30, 90)];
  world.move(jumper, 0, -1);
  respawned.y = 0;
  expect(world.move(lift, 5, 0)).toEqual([]);
  expect([wall.x, jumper.x, respawned.x]).toEqual([0, 15, 30]);
});

test('an ordinary mover drags nothing', () => {
  const world = worldOf();
  const [upper, lower] = [crate(world, 0, 0), crate(world, 0, 10)];
  world.move(lower, 5, 5);
  expect(upper).toMatchObject({ x: 0, y: 0 });
});

test('a fast platform pushes a row, and crushes it against a wall', () => {
  const world = worldOf(box(500, 0, 1, 10));
  const ram = world.add(box(0, 0, 2, 10), { platform: true });
  const row = [crate(world, 50, 0), crate(world, 20, 0)];
  expect(summary(world.move(ram, 478, 0))).toEqual(['push right', 'push right']);
  expect(row.map(({ x }) => x)).toEqual([490, 480]);
  const crushed = world.move(ram, 1, 0).filter(({ type }) => type === 'crush');
  expect(crushed.map(({ other }) => other)).toEqual(row);
  expect(row.map(({ x }) => x)).toEqual([490, 480]);
});

test('a solid lift crushes against a ceiling, and a one-way lift passes', () => {
  for (const oneWay of [false, true]) {
    const world = worldOf(box(0, 0, 100, 80));
    const lift = world.add(box(0, 100, 50, 8), { platform: true, oneWay });
    const rider = crate(world, 20, 90);
    expect(summary(world.move(lift, 0, -13)).includes('crush top')).toBe(!oneWay);
    expect(rider.y).toBe(80);
  }
});

test('a one-way platform picks up only what was wholly above it', () => {
  const world = worldOf();
  const lift = world.add(box(0, 100, 50, 8), { oneWay: true });
  const [above, inside, beside] = [crate(world, 0, 70), crate(world, 20, 95), crate(world, 55, 98)];
  world.move(lift, 8, 0);
  world.move(lift, 0, -50);
  expect([above.y, inside.y, beside.x]).toEqual([40, 95, 55]);
});

test('a jammed wall of bricks is not searched by every route', () => {
  const world = worldOf(box(410, -50, 10, 500));
  const ram = world.add(box(0, 0, 10, 200), { platform: true });
  for (let column = 1; column <= 40; column++) {
    for (let row = 0; row < 10; row++) crate(world, column * 10, row * 11 + (column % 2) * 5);
  }
  expect(summary(world.move(ram, 5, 0))).toContain('crush right');
});

test.each([
  [1000, 1],
  [5000, 0],
])('a row of %i crates is pushed by %i pixels, and never overflows the stack', (count, moved) => {
  const world = new CollisionWorld();
  const piston = world.add(box(-10, 0, 10, 10), { platform: true });
  const crates = Array.from({ length: count }, (_, i) => crate(world, i * 10, 0));
  const contacts = world.move(piston, 1, 0);
  expect(crates.every(({ x }, i) => x === i * 10 + moved)).toBe(true);
  expect(contacts.some(({ type }) => type === 'crush')).toBe(!moved);
});

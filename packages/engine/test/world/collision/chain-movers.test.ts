import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CollisionWorld, walker } from '../../../src/world/collision/index.js';
import { circle, polygon, polyline } from '../../../src/world/outline/index.js';
import { box, summary, tiles, worldOf } from './helpers.js';
import { origin, points } from './terrain.js';

const HALF = Math.SQRT1_2;
const near = (x: number, y: number) => ({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) });
const DIAMOND = [10, 0, 20, 10, 10, 20, 0, 10];
/** 30 wide and 20 high, with a doorway 10 wide and high. */
const ARCH = [0, 0, 30, 0, 30, 20, 20, 20, 20, 10, 10, 10, 10, 20, 0, 20];
const shapeOf = (corners: number[]) => polygon(points(...corners));

test('a diamond meets a corner with its edge, and slides off it', () => {
  const world = worldOf(box(15, 50, 50, 50));
  const gem = world.add(box(0, 0, 20, 20), { shape: shapeOf(DIAMOND), response: 'stop' });
  expect(world.move(gem, 0, 100)).toMatchObject([{ normal: near(-HALF, -HALF) }]);
  expect(gem).toMatchObject(near(0, 35));
  world.add(gem, { shape: shapeOf(DIAMOND) });
  world.move(gem, 0, 4);
  expect(gem).toMatchObject(near(-2, 37));
});

test('a concave one takes a post, a ball or a spike into its hollow', () => {
  for (const shape of [undefined, circle(), shapeOf([0, 10, 5, 0, 10, 10])]) {
    const world = new CollisionWorld();
    world.add(box(10, 50, 10, 10), { shape });
    const arch = world.add(box(0, 0, 30, 20), { shape: shapeOf(ARCH) });
    expect(summary(world.move(arch, 0, 100))).toEqual(['slide bottom']);
    expect(arch).toMatchObject(near(0, 40));
    expect(world.touching(arch, 'bottom')).toBeTruthy();
  }
});

test('a corner of it meets a ball by the true normal', () => {
  const world = new CollisionWorld();
  world.add(box(8, 50, 10, 10), { shape: circle() });
  const gem = world.add(box(0, 0, 20, 20), { shape: shapeOf(DIAMOND), response: 'stop' });
  expect(world.move(gem, 0, 100)).toMatchObject([{ normal: near(-0.6, -0.8) }]);
  expect(gem).toMatchObject(near(0, 31));
});

test.each([
  ['a polygon', shapeOf([0, 0, 20, 0, 20, 20, 0, 20]), 30],
  ['a polyline', polyline(points(0, 0, 20, 0)), 50],
  ['a slanted polyline', polyline(points(0, 20, 20, 0)), 50],
])('%s does not pass through its own twin', (_, shape, y) => {
  const world = new CollisionWorld();
  world.add(box(0, 50, 20, 20), { shape });
  const mover = world.add(box(0, 0, 20, 20), { shape, response: 'stop' });
  world.move(mover, 0, 1000);
  expect(mover.y).toBeCloseTo(y, 5);
});

test.each([[DIAMOND], [ARCH]])(
  '%j rests exactly on tiles and walks over their joins',
  (corners) => {
    const world = new CollisionWorld();
    world.addSource(tiles(20, (_, row) => (row === 3 ? 'ground' : undefined)));
    const mover = world.add(box(1, 0.3, 30, 20), { shape: shapeOf(corners) });
    world.move(mover, 0, 100);
    for (let i = 0; i < 50; i++) world.move(mover, 2, 3, i & 1 ? { walk: walker() } : {});
    expect(mover).toMatchObject({ x: 101, y: 28 });
  },
);

test('it meets a trigger only with its shape, also one that it wholly holds', () => {
  const world = new CollisionWorld();
  const coin = world.add(box(0, 0, 2, 2), { trigger: true });
  const gem = world.add(box(0, 0, 20, 20), { shape: shapeOf(DIAMOND) });
  expect(world.move(gem, 0, 0.1)).toEqual([]);
  world.update(Object.assign(coin, { x: 4, y: 9 }));
  expect(world.move(gem, 0, 0.1)).toMatchObject([{ type: 'trigger', other: coin }]);
});

test('halfway up through a one-way floor, it falls back', () => {
  const world = new CollisionWorld();
  world.add(box(-50, 15, 100, 2), { oneWay: true });
  const arch = world.add(box(0, 0, 30, 20), { shape: shapeOf(ARCH) });
  world.move(arch, 0, 40);
  expect(arch.y).toBe(40);
});

const star = fc
  .array(fc.integer({ min: 4, max: 20 }), { minLength: 3, maxLength: 8 })
  .map((radii) =>
    shapeOf(
      radii.flatMap((radius, i) => {
        const angle = (i / radii.length) * Math.PI * 2 + 0.3;
        return [20 + radius * Math.cos(angle), 20 + radius * Math.sin(angle)];
      }),
    ),
  );
const other = fc.oneof(star, fc.constantFrom(undefined, circle()));
const offset = fc.integer({ min: -300, max: 300 }).map((tenths) => tenths / 10 + 0.01);

test('a polygon stops at any shape just where that shape would stop at it', () => {
  fc.assert(
    fc.property(star, other, offset, offset, (own, others, x, drift) => {
      const travel = (isOwnMoving: boolean) => {
        const world = new CollisionWorld();
        const a = world.add({ ...origin(), x, y: -80 }, { shape: own, response: 'stop' });
        const b = world.add(box(0, 0, 30, 30), { shape: others, response: 'stop' });
        if (isOwnMoving) world.move(a, drift, 160);
        else world.move(b, -drift, -160);
        return a.y - b.y;
      };
      expect(travel(true)).toBeCloseTo(travel(false), 5);
    }),
    { numRuns: 300 },
  );
});

test('however it slides or walks among shapes, it never ends up in one', () => {
  const place = fc.tuple(other, offset, offset);
  const moves = fc.array(fc.tuple(offset, offset, fc.boolean()), { minLength: 20, maxLength: 20 });
  fc.assert(
    fc.property(
      star,
      fc.array(place, { minLength: 4, maxLength: 8 }),
      moves,
      (own, solids, way) => {
        const world = new CollisionWorld();
        for (const [shape, x, y] of solids) world.add(box(x * 2, y + 80, 30, 30), { shape });
        const mover = world.add(origin(), { shape: own });
        for (const [x, y, walks] of way) {
          const contacts = world.move(mover, x, y + 20, walks ? { walk: walker() } : {});
          expect(contacts.map(({ type }) => type)).not.toContain('overlap');
        }
      },
    ),
    { numRuns: 100 },
  );
});

test('a platform of any shape lifts it by its own shape', () => {
  for (const shape of [undefined, circle(), shapeOf([0, 10, 5, 0, 10, 10])]) {
    const world = new CollisionWorld();
    const lift = world.add(box(10, 50, 10, 10), { shape, platform: true });
    const arch = world.add(box(0, 0, 30, 20), { shape: shapeOf(ARCH), pushable: true });
    world.move(lift, 0, -45);
    expect(arch).toMatchObject(near(0, -5));
  }
});

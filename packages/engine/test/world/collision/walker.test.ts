import { describe, expect, test } from 'vitest';
import { CollisionWorld, groundNormal, walker } from '../../../src/world/collision/index.js';
import type { WalkerOptions } from '../../../src/world/collision/index.js';
import { circle, polygon, roundedBox } from '../../../src/world/outline/index.js';
import { box, summary, worldOf } from './helpers.js';
import { origin, points, worldOfPolygons } from './terrain.js';

const FLOOR = [-500, 100, 500, 100, 500, 200, -500, 200];

describe.each([
  ['a box that was not added', undefined],
  ['a circle', circle()],
  ['a rounded box', roundedBox(2)],
])('%s', (_name, shape) => {
  function setUp(world: CollisionWorld, options?: WalkerOptions) {
    const hero = box(0, 88, 12, 12);
    if (shape) world.add(hero, { shape });
    const walk = walker(options);
    let fall = 0;
    /** Steps as a game would, and returns how many of them ended in the air. */
    function run(dx: number, steps: number, jump?: number) {
      let inAir = 0;
      fall = jump ?? fall;
      for (let i = 0; i < steps; i++) {
        fall += 0.3;
        for (const { side, type } of world.move(hero, dx, fall, { walk })) {
          if (type === 'slide' && side === (fall > 0 ? 'bottom' : 'top')) fall = 0;
        }
        if (!world.touching(hero, 'bottom')) inAir++;
      }
      return inAir;
    }
    return { hero, run, walk };
  }

  test.each([0.3, 2, 25])('climbs and comes down stairs at %d pixels a step', (speed) => {
    const stairs = [0, 1, 2].map((i) => box(30 + i * 15, 96 - i * 4, 300, 4));
    const { hero, run } = setUp(worldOf(box(-500, 100, 999, 9), ...stairs));
    const steps = Math.ceil(100 / speed);
    expect(run(speed, steps)).toBe(0);
    expect([hero.x, hero.y]).toEqual([expect.closeTo(steps * speed), 76]);
    expect(run(-speed, steps)).toBe(0);
    expect([hero.x, hero.y]).toEqual([expect.closeTo(0), 88]);
  });

  test.each([0.3, 5])('is stopped by a higher step at %d pixels a step', (speed) => {
    const world = worldOf(box(-500, 100, 999, 9), box(30, 95.5, 300, 4.5));
    const { hero, run, walk } = setUp(world);
    expect(run(speed, 100)).toBe(0);
    expect(hero.x).toBeLessThan(19);
    expect(hero.y).toBe(88);
    expect(summary(world.move(hero, 1, 1, { walk }))).toEqual(['slide right', 'slide bottom']);
  });

  test('falls off a cliff', () => {
    const { hero, run } = setUp(worldOf(box(-500, 100, 520, 99), box(0, 130, 500, 9)));
    expect(run(2, 60)).toBeGreaterThan(8);
    expect(hero).toMatchObject({ x: expect.closeTo(120), y: 118 });
  });

  test('cannot walk or jump up what is too steep, and slides off it', () => {
    const world = worldOfPolygons(FLOOR, [30, 100, 230, -80, 230, 100]);
    const { hero, run } = setUp(world, { maxSlope: 0.6 });
    expect(run(2, 60)).toBe(0);
    expect(hero.y).toBe(88);
    expect(run(2, 200, -5)).toBeLessThan(80);
    expect(hero.y).toBe(88);
  });

  test('stands on a slope of 60° if it may, and the normal can be read', () => {
    const world = worldOfPolygons(FLOOR, [30, 100, 130, 100 - 100 * Math.sqrt(3), 130, 100]);
    const { hero, run } = setUp(world, { maxSlope: Math.PI / 3 });
    expect(run(2, 30) + run(0, 30)).toBe(0);
    expect(hero.x).toBeCloseTo(60);
    expect(groundNormal(world, hero)).toEqual({
      x: expect.closeTo(-0.866),
      y: expect.closeTo(-0.5),
    });
    run(0, 1, -5);
    expect(groundNormal(world, hero)).toBeUndefined();
  });

  test('slides along a sloped ceiling, and stops where it meets the floor', () => {
    const world = worldOfPolygons(FLOOR, [-100, 50, 100, 100, 100, 0]);
    const { hero, run, walk } = setUp(world);
    expect(summary(world.move(hero, 0, -20, { walk }))).toEqual(['slide top']);
    expect(hero.x).toBeLessThan(-1);
    run(0, 20);
    expect(run(3, 60)).toBe(0);
    expect(hero.y).toBeCloseTo(88, 7);
    expect(hero.x).toBeGreaterThan(39.9);
    expect(hero.x).toBeLessThan(46);
    run(-3, 30);
    expect(hero.x).toBeLessThan(-40);
  });

  test('goes through a low tunnel over a crest', () => {
    const hill = [30, 100, 80, 60, 130, 100];
    const roof = [30, 77, 80, 37, 130, 77, 130, 0, 30, 0];
    const { hero, run } = setUp(worldOfPolygons(FLOOR, hill, roof));
    expect(run(5, 40)).toBe(0);
    expect(hero.x).toBeCloseTo(200);
  });

  test('crosses tiles that were drawn a little out of line', () => {
    const ramps = [0, 1, 2, 3].map((i) => [
      30 + i * 16,
      99.6 - i * 16,
      46 + i * 16,
      84.3 - i * 16,
      46 + i * 16,
      100,
      30 + i * 16,
      100,
    ]);
    const { hero, run } = setUp(worldOfPolygons(FLOOR, ...ramps));
    expect(run(1.7, 45) + run(-1.7, 45)).toBe(0);
    expect([hero.x, hero.y]).toEqual([expect.closeTo(0), 88]);
  });

  test('walks over a mound that is a circle', () => {
    const world = worldOfPolygons(FLOOR);
    world.add(box(0, 80, 200, 200), { shape: circle() });
    const { hero, run } = setUp(world);
    expect(run(2, 100)).toBe(0);
    expect([hero.x, hero.y]).toEqual([expect.closeTo(200), 88]);
  });

  test('meets triggers on its way, and drops through planks when told to', () => {
    const world = new CollisionWorld();
    world.add(box(-50, 100, 200, 4), { oneWay: true });
    world.add(box(50, 90, 4, 4), { trigger: true });
    const { hero, walk } = setUp(world);
    expect(summary(world.move(hero, 90, 1, { walk }))).toEqual(['trigger right', 'slide bottom']);
    expect(world.move(hero, 0, 1, { walk, dropThrough: true })).toEqual([]);
    expect(hero.y).toBe(89);
  });
});

test('a walker rides a sloped platform without creeping', () => {
  const world = new CollisionWorld();
  const lift = world.add(origin(), {
    shape: polygon(points(0, 50, 99, 0, 99, 50)),
    platform: true,
  });
  const hero = world.add(box(40, -20, 10, 10));
  const walk = walker();
  world.move(hero, 0, 99, { walk });
  for (let i = 0; i < 200; i++) {
    world.move(lift, 3 * Math.sin(i / 9), 4 * Math.cos(i / 7));
    expect(summary(world.move(hero, 0, 0.3, { walk }))).toEqual(['slide bottom']);
  }
  expect(hero.x - lift.x).toBeCloseTo(40, 7);
});

test('bad options are named', () => {
  expect(() => walker({ maxSlope: 45 })).toThrow('maxSlope must be in radians');
  expect(() => walker({ stepHeight: -1 })).toThrow('stepHeight must be');
  expect(() => walker({ snap: NaN })).toThrow('snap must be');
  expect(() => worldOf().move(origin(), 0, 0, { walk: true as never })).toThrow(
    'walk must be the result of walker()',
  );
});

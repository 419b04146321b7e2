import { describe, expect, test } from 'vitest';
import {
  CollisionWorld,
  Random,
  circle,
  polygon,
  polyline,
  roundedBox,
  walker,
} from 'waggle-engine';
import { box, worldOf } from './helpers.js';
import { origin, points, worldOfPolygons } from './terrain.js';

const walk = walker();
const BODIES = [
  ['box', undefined, 0],
  ['circle', circle(), 5],
  ['rounded box', roundedBox(3), 3],
];
const crushes = (contacts) => contacts.some(({ type }) => type === 'crush');

/** The character of the guide. */
function heroIn(world, x, y, shape, how = { walk }) {
  const hero = world.add({ ...box(x, y, 10, 10), speed: 0 }, { shape });
  const step = (dx = 0, dropThrough = false) => {
    hero.speed += 1000 / 60;
    for (const { side } of world.move(hero, dx, hero.speed / 60, { ...how, dropThrough })) {
      if (side === (hero.speed > 0 ? 'bottom' : 'top')) hero.speed = 0;
    }
  };
  const run = (steps, dx = 0) => Array.from({ length: steps }, () => step(dx));
  return { hero, step, run };
}

describe.each(BODIES)('a %s', (_, shape, radius) => {
  test.each([
    ['an upright wall', [50, 0, 60, 0, 60, 100, 50, 100]],
    ['an overhang', [40, 0, 60, 0, 60, 100, 50, 100]],
    ['another slope', [100, 0, 100, 100, 50, 100]],
  ])('stands between a steep slope and %s, and can jump', (_, wall) => {
    for (const dx of [0, 1, -1]) {
      const world = worldOfPolygons([0, 0, 50, 100, 0, 100], wall);
      const { hero, run } = heroIn(world, 20, 0, shape);
      run(90, dx);
      expect(hero.speed).toBe(0);
      expect(world.touching(hero, 'bottom')).toBeDefined();
      const { y } = hero;
      world.move(hero, 0, -3, { walk });
      expect(hero.y).toBeLessThan(y - 2.9);
    }
  });

  test.each([20, 90, 200])('drops through a lift that sinks at %i px/s', (speed) => {
    for (const how of [{ walk }, {}]) {
      const world = worldOf(box(0, 900, 99, 9));
      const lift = world.add(box(0, 10, 99, 4), { oneWay: true });
      const { hero, step } = heroIn(world, 20, 0, shape, how);
      step();
      for (let i = 0; i < 60; i++) {
        world.move(lift, 0, speed / 60);
        step(0, i === 5);
      }
      expect(hero.y).toBeGreaterThan(lift.y + 20);
    }
  });

  test.each([1, 20])(
    'drops through a slope of %i parts as it runs down, and lands below',
    (parts) => {
      const world = worldOf();
      const size = 320 / parts;
      const part = { shape: polyline(points(0, 0, size, size)), oneWay: true };
      const tiles = Array.from({ length: parts }, (_, i) => box(i * size, i * size, size, size));
      world.addSource({
        boxesIn: (_, report) => tiles.forEach((it) => report({ ...it, ...part })),
      });
      world.add(box(0, 400, 999, 4), { oneWay: true });
      const { hero, step, run } = heroIn(world, 20, 0, shape);
      run(30);
      run(5, 3);
      step(3, true);
      run(60, 3);
      expect(hero.y).toBe(390);
    },
  );

  test('drops one floor only, of one line or of stacked tiles', () => {
    const line = worldOf();
    line.add(origin(), { shape: polyline(points(0, 10, 99, 10, 99, 42, 0, 42)), oneWay: true });
    const stack = worldOf();
    for (let i = 0; i < 12; i++)
      stack.add(box((i % 4) * 16, 10 + (i >> 2) * 32, 16, 32), { oneWay: true });
    for (const world of [line, stack]) {
      const { hero, step, run } = heroIn(world, 27, 0, shape);
      step(0, true);
      run(60);
      expect(hero.y).toBe(32);
    }
  });

  test('is held again when it is put back in the middle of a drop', () => {
    const world = worldOf();
    world.add(box(0, 10, 99, 4), { oneWay: true });
    const { hero, step, run } = heroIn(world, 20, 0, shape);
    step(0, true);
    step();
    hero.y = 0;
    run(20);
    expect(hero.y).toBe(0);
  });

  test.each(['ground', 'slope', 'plank', 'stopped lift'])(
    'stays on a %s as a platform slides by',
    (kind) => {
      const world = worldOf();
      const slope = kind === 'slope' ? polygon(points(0, 0, 200, 60, 0, 60)) : undefined;
      const ground = world.add(box(0, 50, 200, 60), {
        shape: slope,
        oneWay: kind !== 'ground' && !slope,
      });
      if (kind === 'stopped lift') world.move(ground, 1, 0);
      const { hero, step, run } = heroIn(world, 60, 0, shape);
      run(60);
      const platform = world.add(box(0, hero.y + 10, 40, 4), { oneWay: true });
      for (let i = 0; i < 100; i++) {
        world.move(platform, 1, 0);
        step();
      }
      expect(hero.x).toBe(60);
    },
  );

  test('goes with a platform though a toe is on the ledge', () => {
    const world = worldOf(box(0, 10, 22, 99));
    const platform = world.add(box(22, 10, 40, 4), { platform: true });
    const { hero, step } = heroIn(world, 20, 0, shape);
    step();
    world.move(platform, 5, 0);
    expect(hero.x).toBe(25);
  });

  describe.each([0.5, 3, 60])('that is pushed at %d pixels a step', (speed) => {
    function push(surface, options = {}, ramShape = undefined) {
      const world = worldOf(box(-99, 100, 999, 9));
      world.add(origin(), { shape: polyline(points(...surface)), ...options });
      const ram = world.add(box(-100, 0, 100, 100), { platform: true, shape: ramShape });
      const { hero, step } = heroIn(world, 5, 90, shape);
      let isCrushed = false;
      while (ram.x < -40 && !isCrushed) {
        step();
        isCrushed = crushes(world.move(ram, speed, 0));
      }
      return { world, hero, isCrushed };
    }

    test.each([
      ['a ramp of 6°', [20, 100, 220, 79], {}],
      ['a ramp of 45°', [20, 100, 120, 0], {}],
      ['a one-way ramp', [20, 100, 220, 50], { oneWay: true }],
      ['a low step', [20, 100, 20, 97, 220, 97], {}],
    ])('goes up %s', (_, surface, options) => {
      const { world, hero, isCrushed } = push(surface, options);
      expect(isCrushed).toBe(false);
      expect(hero.x).toBeCloseTo(60);
      expect(hero.y).toBeLessThan(88);
      expect(world.touching(hero, 'bottom')).toBeDefined();
    });

    test('goes up a wedge that comes at it with a wall behind', () => {
      const { hero, isCrushed } = push(
        [20, 100, 20, 0],
        {},
        polygon(points(0, 70, 100, 100, 0, 100)),
      );
      expect(isCrushed).toBe(false);
      expect(hero.y).toBeLessThan(80);
    });

    test.each([
      ['a high step', [20, 100, 20, 92, 220, 92]],
      ['a cliff', [20, 100, 40, 0]],
      ['a roof that meets the floor', [0, 70, 60, 100]],
    ])('is crushed at %s', (_, surface) => {
      expect(push(surface).isCrushed).toBe(true);
    });
  });

  test('is moved aside by a steep roof that a lift takes it into, and crushed by a flat one', () => {
    for (const [run, isCrushed] of [
      [30, false],
      [900, true],
    ]) {
      const world = worldOfPolygons([0, 90, run, 0, 0, 0]);
      const lift = world.add(box(0, 110, 999, 4), { platform: true });
      heroIn(world, 1, 100, shape).step();
      expect(
        Array.from({ length: 40 }, () => crushes(world.move(lift, 0, -1))).includes(true),
      ).toBe(isCrushed);
    }
  });

  test('on random terrain never falls in one place, and is carried only by what holds it up', () => {
    let rides = 0;
    for (let seed = 0; seed < Number(process.env.RUNS ?? 30); seed++) {
      const random = new Random(seed);
      const pick = (min, max) => random.integer(min * 7, max * 7) / (seed % 2 ? 7 : 7.3);
      const world = new CollisionWorld();
      const firm = new CollisionWorld();
      const build = (rect, shape) =>
        [world, firm].forEach((each) => each.add({ ...rect }, { shape }));
      for (const x of [-20, 200]) build(box(x, -500, 20, 900));
      for (let x = 0, y = 160, width; x < 200; x += width) {
        width = pick(6, 30);
        const next = [y, pick(120, 200), pick(120, 200)][random.integer(0, 2)];
        build(box(x, 0, width, 300), polygon(points(0, y, width, next, width, 300, 0, 300)));
        y = random.integer(0, 2) ? next : pick(120, 200);
      }
      for (let i = 0; i < 4; i++) {
        const rock = polygon(points(0, 0, pick(5, 30), pick(-9, 9), pick(-9, 20), pick(15, 50)));
        build(
          box(pick(0, 180), pick(90, 170), pick(5, 30), pick(5, 40)),
          [undefined, circle(), rock, rock][i],
        );
      }
      const lifts = [0, 1].map(() => world.add(box(0, 100, 50, 4), { oneWay: true }));
      const { hero, step } = heroIn(world, pick(5, 170), 0, shape);
      const twin = firm.add(box(0, 0, 10, 10), { shape });
      let dx = 0;
      let stuckFor = 0;
      for (let i = 0; i < 400; i++) {
        const where = `seed ${seed}, step ${i}`;
        if (i % 25 === 0) dx = random.integer(-1, 1) * pick(0, 3);
        if (i % 50 === 0 && world.touching(hero, 'bottom')) hero.speed = -pick(0, 350);
        if (i % 40 === 0) {
          // Level with the hero's feet, which chance alone would never bring about.
          Object.assign(lifts[0], { x: hero.x - pick(0, 60), y: hero.y + 10 });
          world.update(lifts[0]);
        }
        for (const lift of lifts) {
          const { x, y } = Object.assign(twin, { x: hero.x, y: hero.y });
          const beside = Math.max(0, lift.x - (x + 10 - radius), x + radius - (lift.x + 50));
          const isOnLift = Math.abs(Math.hypot(beside, y + 10 - radius - lift.y) - radius) < 1e-6;
          const isOnFirm =
            firm.touching(twin, 'bottom') && firm.queryPoint({ x: x + 5, y: y + 11 }).length > 0;
          world.move(lift, lift === lifts[0] ? 1 : Math.sin(i / 40) * 2, 0);
          if (hero.x === x && hero.y === y) continue;
          rides++;
          if (!isOnLift || isOnFirm) expect.fail(`Carried off: ${where}`);
        }
        const { y } = hero;
        step(dx);
        stuckFor = hero.speed > 0 && hero.y < y + 1e-3 ? stuckFor + 1 : 0;
        if (stuckFor > 5 || hero.y > 200) expect.fail(`Falls for ever: ${where}`);
      }
    }
    expect(rides).toBeGreaterThan(100);
  });
});

// What a game's own setters, filters and queries can and cannot do to a world.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  CollisionWorld,
  groundNormal,
  separate,
  walker,
} from '../../../src/world/collision/index.js';
import type { Contact } from '../../../src/world/collision/index.js';
import { eachEdge } from '../../../src/world/collision/seams.js';
import { Entity } from '../../../src/core/index.js';
import type { Rect } from '../../../src/core/geometry/index.js';
import { circle } from '../../../src/world/outline/index.js';
import { box, summary, tiles, worldOf } from './helpers.js';

const WAYS = [
  ['a box', undefined, undefined],
  ['a circle', circle(), undefined],
  ['a walker', undefined, walker()],
] as const;

describe.each(WAYS)('%s', (_name, shape, walk) => {
  test('goes where its own setter lets it, and is an obstacle there', () => {
    class Leashed extends Entity {
      override get x() {
        return super.x;
      }
      override set x(x: number) {
        super.x = Math.min(x, 10);
      }
    }
    const world = new CollisionWorld();
    const dog = world.add(new Leashed({ width: 8, height: 8 }), { shape });
    world.move(dog, 100, 0, { walk });
    expect(dog.x).toBe(10);
    expect(world.queryPoint({ x: 14, y: 4 })).toEqual([dog]);
  });

  test.each([
    ['turns round', -1],
    ['stops', 0],
  ])('is not thrown out of a gate in which it %s', (_what, turn) => {
    const world = worldOf(box(-99, 10, 300, 9));
    const hero = world.add(box(0, 0, 10, 10), { shape });
    let dx = 22;
    world.add(box(20, -40, 30, 50), { filter: () => dx <= 0 });
    world.move(hero, dx, 0, { walk });
    for (let i = 0; i < 3; i++) world.move(hero, (dx = turn), 0, { walk });
    expect(hero).toMatchObject({ x: expect.closeTo(22 + 3 * turn), y: 0 });
    world.move(hero, (dx = 60), 0, { walk });
    world.move(hero, (dx = -60), 0, { walk });
    expect(hero.x).toBe(50);
  });

  test('is put out of a door that shuts on it as it goes on', () => {
    const world = new CollisionWorld();
    const hero = world.add(box(0, 0, 10, 10), { shape });
    let isShut = false;
    world.add(box(20, -40, 30, 90), { filter: () => isShut });
    world.move(hero, 12, 0, { walk });
    isShut = true;
    expect(summary(world.move(hero, 1, 0, { walk }))[0]).toBe('overlap right');
    expect(hero.x).toBeCloseTo(10);
  });

  test.each(['filter', 'response', 'source'])(
    'stays put if a %s throws, and then moves as ever',
    (culprit) => {
      let isBroken = true;
      const fail = (name: string) => {
        if (isBroken && name === culprit) throw new Error('Oops');
        return true;
      };
      const world = worldOf(box(50, -50, 10, 100));
      world.addSource({ boxesIn: () => fail('source') });
      const hero = world.add(box(0, 0, 10, 10), {
        shape,
        filter: () => fail('filter'),
        response: () => (fail('response'), 'slide'),
      });
      const other = box(-4, 0, 10, 10);
      expect(() => world.move(hero, 99, 0, { walk })).toThrow('Oops');
      expect(hero.x).toBe(0);
      hero.x = 39.9;
      other.x = 35;
      expect(() => separate(world, [hero, other])).toThrow('Oops');
      isBroken = false;
      expect(summary(world.move(hero, 99, 0, { walk }))).toEqual(['slide right']);
      expect(hero.x).toBe(40);
    },
  );
});

test('no read changes what later moves and queries see', () => {
  const place = fc.integer({ min: 0, max: 40 }).map((n) => n * 4);
  const steps = fc.array(fc.tuple(fc.nat(5), place, place, fc.nat(5), place, place), {
    minLength: 20,
  });
  const walk = walker();
  const where = ({ x, y }: Rect) => `${x},${y}`;
  const told = ({ other, type, side }: Contact) => `${type} ${side} ${where(other)}`;

  function play(plan: number[][], doesRead: boolean) {
    const world = new CollisionWorld();
    world.addSource(
      tiles(12, (x, y) => (y > 9 ? 'rock' : (x * 7 + y * 3) % 5 ? undefined : 'lava')),
    );
    const movers = [0, 1, 2, 3].map((i) =>
      world.add(box(i * 32 + 8, 0, 16, 16), { shape: i === 3 ? circle() : undefined }),
    );
    return plan.map(([act, x, y, read, readX, readY]) => {
      const mover = movers[x! % 3 === 0 ? 3 : (y! / 4) % 3]!;
      const area = box(readX!, readY!, 40, 40);
      if (doesRead) {
        if (read === 0) world.queryRect(area);
        if (read === 1) world.queryPoint(area);
        if (read === 2) world.raycast(area, mover);
        if (read === 3) eachEdge(world, area, () => {});
        if (read === 4) groundNormal(world, mover);
        for (const each of [area, ...movers.toReversed()]) world.touching(each, 'bottom');
      }
      // A game may place a box by itself, and tell the world only later.
      if (act === 0) return Object.assign(mover, { x, y }).x;
      if (act === 1) return world.queryRect(box(x!, y!, 60, 60)).map(where);
      const contacts = world.move(mover, x! - 80, y! - 40, act === 2 ? { walk } : {});
      return [where(mover), contacts.map(told), where(world.touching(mover, 'bottom') ?? mover)];
    });
  }
  fc.assert(
    fc.property(steps, (plan) => void expect(play(plan, true)).toEqual(play(plan, false))),
    { seed: 2, numRuns: 60 },
  );
});

test('the lists that are kept for reuse are bounded by their size', () => {
  const world = new CollisionWorld();
  const aura = box(0, 0, 400, 10);
  for (let x = 0; x < 600; x++) world.add(box(x, 0, 1, 1), { trigger: true });
  const first = world.move(aura, 0, 0);
  expect(world.move(aura, 0, 0)).toBe(first);
  for (let i = 0; i < 100; i++) world.move(aura, 1, 0);
  aura.x = 0;
  expect(world.move(aura, 0, 0)).not.toBe(first);
});

import { describe, expect, test } from 'vitest';
import { CollisionWorld } from '../../../src/world/collision/index.js';
import { hitTestRectangle } from '../../../src/core/geometry/index.js';
import { box, summary, worldOf } from './helpers.js';

describe('sliding', () => {
  test.each([
    ['right', box(500, -50, 1, 100), 1000, 0, { x: 492, y: 0 }, { x: -1, y: 0 }],
    ['left', box(-500, -50, 1, 100), -1000, 0, { x: -499, y: 0 }, { x: 1, y: 0 }],
    ['bottom', box(-50, 500, 100, 1), 0, 1000, { x: 0, y: 492 }, { x: 0, y: -1 }],
    ['top', box(-50, -500, 100, 0), 0, -1000, { x: 0, y: -500 }, { x: 0, y: 1 }],
  ])('a fast box stops flush at a thin wall on its %s', (side, wall, dx, dy, end, normal) => {
    const mover = box(0, 0, 8, 8);
    const contacts = worldOf(wall, mover).move(mover, dx, dy);
    expect(mover).toMatchObject(end);
    expect(contacts).toEqual([{ other: wall, type: 'slide', side, normal }]);
    expect(contacts[0]!.other).toBe(wall);
  });

  test.each([1, 0.1, 1.37])('joins do not catch a jump or a walk, at scale %s', (scale) => {
    const size = 16 * scale;
    const wall = Array.from({ length: 10 }, (_, i) => box(3 * size, i * size, size, size));
    const floor = Array.from({ length: 60 }, (_, i) => box(i * size, 10 * size, size, size));
    for (const boxes of [[...wall, ...floor], [...wall, ...floor].reverse()]) {
      const world = worldOf(...boxes);
      const jumper = world.add(box(2 * size, 9 * size, size, size));
      let freeY = jumper.y;
      for (let speed = -16; speed < 16; speed++) {
        world.move(jumper, 4 * scale, speed * scale);
        expect(jumper.y).toBe((freeY += speed * scale));
        expect(jumper.x).toBeCloseTo(2 * size, 9);
      }
      const walker = world.add(box(4 * size, 9 * size, size, size));
      let freeX = walker.x;
      for (let step = 0; step < 200; step++) {
        const contacts = world.move(walker, 4 * scale, 4 * scale);
        expect(walker.x).toBe((freeX += 4 * scale));
        expect(new Set(summary(contacts))).toEqual(new Set(['slide bottom']));
      }
    }
  });

  test('the path is a straight line, not one axis and then the other', () => {
    const mover = box(0, 0, 10, 10);
    expect(worldOf(box(90, 0, 20, 20), box(0, 90, 20, 20)).move(mover, 100, 100)).toEqual([]);
    expect(mover).toMatchObject({ x: 100, y: 100 });
  });

  test('an inner corner reports both sides in order, and an exact outer corner lands', () => {
    const mover = box(0, 0, 10, 10);
    const world = worldOf(box(-100, 50, 300, 10), box(30, -100, 10, 150));
    expect(summary(world.move(mover, 100, 100))).toEqual(['slide right', 'slide bottom']);
    expect(mover).toMatchObject({ x: 20, y: 40 });

    const faller = box(0, 0, 10, 10);
    expect(summary(worldOf(box(20, 20, 50, 50)).move(faller, 20, 20))).toEqual(['slide bottom']);
    expect(faller).toMatchObject({ x: 20, y: 10 });
  });

  test('both boxes under a foot are reported', () => {
    const [left, right] = [box(0, 20, 10, 10), box(10, 20, 10, 10)];
    const contacts = worldOf(left, right).move(box(5, 0, 10, 10), 0, 50);
    expect(contacts.map(({ other }) => other)).toEqual([left, right]);
  });

  test('a fractional stop is outside the wall, stays put, and can leave', () => {
    const wall = box(0.9, 0, 1, 1);
    const mover = box(0, 0, 0.3, 1);
    expect(0.9 - 0.3 + 0.3).toBeGreaterThan(0.9);
    const world = worldOf(wall, mover);
    world.move(mover, 5, 0);
    const { x } = mover;
    expect(hitTestRectangle(mover, wall)).toBe(false);
    for (const push of [1e-13, 0.1, 7]) expect(world.move(mover, push, 0)).toHaveLength(1);
    expect(mover.x).toBe(x);
    expect(world.move(mover, -1, 0)).toEqual([]);
  });

  test('a box passes down a shaft of exactly its own width', () => {
    const mover = box(0.1, -5, 0.2, 1);
    expect(worldOf(box(-1, 0, 1.1, 9), box(0.3, 0, 1, 9)).move(mover, 0, 20)).toEqual([]);
  });

  test('a point does not slip through a join', () => {
    const point = box(10, 0, 0, 0);
    worldOf(box(0, 20, 10, 10), box(10, 20, 10, 10)).move(point, 0, 100);
    expect(point.y).toBeCloseTo(20, 5);
  });

  test('a hit box is what collides, as mover and as obstacle, and may change', () => {
    const world = worldOf(box(100, -50, 10, 200));
    const hitBox = box(8, 4, 16, 28);
    const hero = world.add(box(0, 0, 32, 32), { hitBox });
    world.move(hero, 500, 0);
    expect(hero.x).toBe(76);
    const other = box(0, 10, 4, 4);
    world.move(other, 500, 0);
    expect(other.x).toBe(80);
    hitBox.width = 8;
    world.move(hero, 500, 0);
    expect(hero.x).toBe(84);
  });
});

describe('responses', () => {
  test('bounce reflects the rest of the move, at wall after wall', () => {
    const world = worldOf(box(-10, -500, 10, 1000), box(110, -500, 10, 1000));
    const ball = world.add(box(50, 0, 10, 10), { response: 'bounce' });
    expect(summary(world.move(ball, 170, 30))).toEqual(['bounce right', 'bounce left']);
    expect(ball).toMatchObject({ x: 20, y: 30 });
    world.move(ball, 1e15, 0);
    expect([0, 100]).toContain(ball.x);
  });

  test('stop ends the move at the touch', () => {
    const world = worldOf(box(60, -500, 10, 1000));
    const arrow = world.add(box(0, 0, 10, 10), { response: 'stop' });
    expect(summary(world.move(arrow, 100, 40))).toEqual(['stop right']);
    expect(arrow).toMatchObject({ x: 50, y: 20 });
  });

  test('triggers are reported once each, in order, and not behind a wall', () => {
    const world = worldOf(box(500, -50, 10, 200), box(-50, 10, 600, 10));
    const places = [400, 500, 0, 100, 600, 300, 200];
    for (const x of places) world.add(box(x, 0, 5, 10), { trigger: true });
    const contacts = world.move(box(0, 0, 10, 10), 1000, 5);
    const triggers = contacts.filter(({ type }) => type === 'trigger');
    expect(triggers.map(({ other }) => other.x)).toEqual([0, 100, 200, 300, 400]);
  });

  test('a function chooses the response for each box', () => {
    const [ghost, wall] = [box(20, 0, 5, 10), box(50, 0, 5, 10)];
    const world = worldOf(ghost, wall);
    const mover = world.add(box(0, 0, 10, 10), {
      response: (other) => (other === ghost ? 'trigger' : 'slide'),
    });
    expect(summary(world.move(mover, 100, 0))).toEqual(['trigger right', 'slide right']);
  });

  test('a filter on either box makes the two ignore each other', () => {
    const world = new CollisionWorld();
    const hero = world.add(box(0, 0, 10, 10));
    const bullet = world.add(box(2, 2, 2, 2), { filter: (other) => other !== hero });
    expect(world.move(bullet, 20, 0)).toEqual([]);
    expect(world.move(hero, 50, 0)).toEqual([]);
  });
});

describe('one-way boxes', () => {
  test.each([
    ['from above', box(10, 0, 10, 10), 0, 500, 90],
    ['from rest on top', box(10, 90, 10, 10), 5, 1, 90],
    ['from below', box(10, 200, 10, 10), 0, -200, 0],
    ['from partly inside', box(10, 90.5, 10, 10), 0, 50, 140.5],
    ['from the side', box(-50, 88, 10, 10), 100, 10, 98],
  ])('%s', (_name, mover, dx, dy, y) => {
    const world = new CollisionWorld();
    world.add(box(0, 100, 100, 8), { oneWay: true });
    expect(world.move(mover, dx, dy)).toHaveLength(y === 90 ? 1 : 0);
    expect(mover.y).toBe(y);
  });

  test('one move with dropThrough is enough, and solid ground still holds', () => {
    const world = worldOf(box(0, 200, 100, 8));
    const ledge = world.add(box(0, 100, 100, 8), { oneWay: true });
    const hero = world.add(box(10, 90, 10, 10));
    expect(world.touching(hero, 'bottom')).toBe(ledge);
    world.move(hero, 0, 0.25, { dropThrough: true });
    expect(world.touching(hero, 'bottom')).toBeUndefined();
    world.move(hero, 0, 50);
    world.move(hero, 0, 500, { dropThrough: true });
    expect(hero.y).toBe(190);
  });
});

describe('starting inside a solid', () => {
  test('it leaves by the shortest way, then moves', () => {
    const world = worldOf(box(0, 100, 16, 16), box(16, 100, 16, 16));
    const hero = box(7, 92, 10, 10);
    expect(summary(world.move(hero, 3, 1))).toContain('overlap bottom');
    expect(hero).toMatchObject({ x: 10, y: 90 });
  });

  test('it leaves an inner corner', () => {
    const hero = box(92, 93, 10, 10);
    worldOf(box(0, 100, 200, 50), box(100, 0, 50, 100)).move(hero, 0, 0);
    expect(hero).toMatchObject({ x: 90, y: 90 });
  });

  test('with no room it is not pushed through a wall, and can walk out', () => {
    const world = worldOf(box(0, 0, 200, 1), box(0, 9, 200, 50));
    const hero = box(100, 1, 10, 10);
    expect(summary(world.move(hero, 0, 0))).toEqual(['overlap bottom']);
    expect(hero).toMatchObject({ x: 100, y: 1 });
    world.move(hero, 150, 0);
    expect(hero.x).toBe(250);
  });
});

describe('contacts', () => {
  test('a list that is kept never changes, and a repeat of it is not made anew', () => {
    const world = worldOf(box(0, 10, 100, 10), box(50, 0, 10, 10));
    const hero = world.add(box(0, 0, 10, 10));
    const kept = world.move(hero, 1, 1);
    world.move(hero, 100, 0);
    expect(summary(kept)).toEqual(['slide bottom']);
    expect(world.move(hero, -1, 1)).toBe(kept);
  });

  test('a caller that changes a list spoils no later move', () => {
    const world = worldOf(box(0, 10, 100, 10));
    const hero = box(0, 0, 10, 10);
    (world.move(hero, 0, 0) as unknown[]).push((world.move(hero, 0, 1) as unknown[]).pop());
    expect(world.move(hero, 0, 0)).toEqual([]);
    expect(summary(world.move(hero, 0, 1))).toEqual(['slide bottom']);
  });

  test('boxes can be moved and removed while their contacts are read', () => {
    const world = new CollisionWorld();
    for (const x of [20, 40, 60]) world.add(box(x, 0, 5, 5), { trigger: true });
    for (const { other } of world.move(box(0, 0, 10, 10), 100, 0)) {
      world.move(other, 0, 50);
      world.remove(other);
    }
    expect([...world.boxes()]).toEqual([]);
  });
});

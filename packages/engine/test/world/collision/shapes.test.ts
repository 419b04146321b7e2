import { describe, expect, test } from 'vitest';
import { CollisionWorld } from '../../../src/world/collision/index.js';
import { eachEdge, type ColliderEdge } from '../../../src/world/collision/seams.js';
import { circle, polygon, polyline, roundedBox } from '../../../src/world/outline/index.js';
import { box, summary, tiles, worldOf } from './helpers.js';
import { origin, points, worldOfPolygons } from './terrain.js';

const HALF = Math.SQRT1_2;
const near = (x: number, y: number) => ({ x: expect.closeTo(x, 7), y: expect.closeTo(y, 7) });
const RAMP = [0, 100, 100, 0, 100, 100];

describe('moves', () => {
  test('a ball that grazes a corner bounces off it by the true normal', () => {
    const world = worldOf(box(0, 0, 50, 50));
    const ball = world.add(box(-8, -100, 10, 10), { shape: circle(), response: 'bounce' });
    const [contact, ...rest] = world.move(ball, 0, 101);
    expect(contact).toMatchObject({ type: 'bounce', side: 'bottom', normal: near(-0.6, -0.8) });
    expect(rest).toEqual([]);
    // It touches after 91 pixels, and goes 10 more in the direction (-0.96, -0.28).
    expect(ball.x).toBeCloseTo(-17.6, 6);
    expect(ball.y).toBeCloseTo(-11.8, 6);
  });

  test('a box slides down a slope, and stops on it if told to', () => {
    const world = worldOfPolygons(RAMP);
    const crate = box(40, 0, 10, 10);
    expect(world.move(crate, 0, 60)).toMatchObject([
      { side: 'bottom', normal: near(-HALF, -HALF) },
    ]);
    expect(crate).toMatchObject(near(30, 50));
    world.add(Object.assign(crate, { x: 40, y: 0 }), { response: 'stop' });
    world.move(crate, 0, 60);
    expect(crate).toMatchObject(near(40, 40));
  });

  test('a ball rests exactly on tiles, reports both, and rolls over their joins', () => {
    const world = new CollisionWorld();
    world.addSource(tiles(20, (_, row) => (row === 3 ? 'ground' : undefined)));
    const ball = world.add(box(11, 0.3, 10, 10), { shape: circle() });
    expect(summary(world.move(ball, 0, 1e9))).toEqual(['slide bottom', 'slide bottom']);
    for (let i = 0; i < 100; i++) world.move(ball, 2.5, 1);
    expect(ball).toMatchObject({ x: 261, y: 38 });
  });

  test('a circle is the largest that fits its hit box', () => {
    const world = worldOf(box(100, -50, 10, 200));
    const ball = world.add(box(0, 0, 99, 99), { hitBox: box(5, 0, 30, 10), shape: circle() });
    world.move(ball, 500, 0);
    expect(ball.x).toBe(75);
  });

  test('a hollow in one polygon reports both of its floors, and holds what falls in', () => {
    const world = worldOfPolygons([0, 0, 50, 25, 100, 0, 100, 60, 0, 60]);
    const ball = world.add(box(35, -30, 10, 10), { shape: circle() });
    expect(world.move(ball, 0, 200).map(({ normal }) => Math.sign(normal.x))).toEqual([1, -1]);
    expect(ball).toMatchObject(near(45, 20 - 5 * Math.hypot(1, 0.5)));
  });

  test.each([0, 10])('a mover of size %d cannot cross a line at any speed', (size) => {
    const world = new CollisionWorld();
    world.add(origin(), { shape: polyline(points(100, -70, 130, 70)) });
    const shot = world.add(box(0, 0, size, size), { shape: circle(), response: 'stop' });
    expect(summary(world.move(shot, 1e12, 0))).toEqual(['stop right']);
    expect(shot.x).toBeLessThan(116);
  });

  test('a one-way line holds from above only, and throws back nothing that is partly through', () => {
    const world = new CollisionWorld();
    world.add(origin(), { shape: polyline(points(0, 100, 100, 50)), oneWay: true });
    const crate = box(40, 200, 10, 10);
    expect(world.move(crate, 0, -130)).toEqual([]);
    expect(world.move(crate, 0, 2)).toEqual([]);
    expect(world.move(crate, 0, -72)).toEqual([]);
    expect(summary(world.move(crate, 0, 65.5))).toEqual(['slide bottom']);
    expect(world.move(crate, 0, 1, { dropThrough: true })).toEqual([]);
    expect(world.move(crate, 0, 50)).toEqual([]);
  });

  test('triggers count by their shapes, in order, and not behind a wall', () => {
    const world = worldOf(box(200, -50, 10, 100));
    const add = (x: number, y: number) =>
      world.add(box(x, y, 20, 20), { shape: circle(), trigger: true });
    const [far, close, around] = [add(100, 0), add(50, 0), add(-5, -5)];
    add(220, 0);
    add(-18, -18);
    const met = world.move(box(0, 0, 4, 4), 300, 0).filter(({ type }) => type === 'trigger');
    expect(met.map(({ other }) => other)).toEqual([around, close, far]);
    expect(met[1]!.normal).toEqual(near(-0.8, -0.6));
  });

  test('filters are asked, and may query the world', () => {
    const world = new CollisionWorld();
    const ghost = world.add(box(20, -5, 20, 20), { shape: circle() });
    const wall = world.add(box(60, -5, 20, 20), { shape: circle() });
    const filter = (other: object) => {
      world.raycast({ x: 0, y: 0 }, { x: 99, y: 9 });
      return !world.touching(box(65, -15, 10, 10), 'top') && other !== ghost;
    };
    const ball = world.add(box(0, 0, 10, 10), { shape: circle(), filter });
    expect(world.move(ball, 100, 0).map(({ other }) => other)).toEqual([wall]);
    expect([ball.x, world.touching(ball, 'right')]).toEqual([50, wall]);
  });

  test('a mover deep in a polygon leaves by the nearest edge', () => {
    const world = worldOfPolygons(RAMP);
    const crate = box(60, 60, 4, 4);
    expect(world.move(crate, 0, 0)[0]!.type).toBe('overlap');
    expect(crate).toMatchObject(near(46, 46));
  });

  test('the same contacts on a slope are not made anew', () => {
    const world = worldOfPolygons(RAMP);
    const ball = world.add(box(70, 0, 10, 10), { shape: circle() });
    expect(world.move(ball, 0, 20)).toBe(world.move(ball, 0, 1.3));
  });

  test('what is no outline is refused', () => {
    const add = (shape: unknown) => () => new CollisionWorld().add(origin(), { shape } as never);
    expect(add(circle)).toThrow('shape must be an outline, such as circle(), but got a function.');
    expect(add('circle')).toThrow('shape must be an outline');
  });
});

describe('platforms', () => {
  test.each([
    [
      'a box on a sloped polygon',
      polygon(points(0, 50, 100, 30, 100, 60, 0, 60)),
      undefined,
      false,
    ],
    ['a ball on a one-way line', polyline(points(0, 50, 100, 30)), circle(), true],
    ['a ball on a box', undefined, circle(), false],
    ['a capsule on a disc', circle(), roundedBox(3), false],
  ])('%s is carried every way', (_name, shape, riderShape, oneWay) => {
    const world = new CollisionWorld();
    const lift = world.add(box(0, 0, 100, 60), { shape, oneWay, platform: true });
    const rider = world.add(box(40, -50, 10, 10), { shape: riderShape, response: 'stop' });
    world.move(rider, 0, 200);
    const offset = { x: rider.x, y: rider.y };
    for (let i = 0; i < 300; i++) {
      const contacts = world.move(lift, 7 * Math.sin(i / 9), 5 * Math.cos(i / 7));
      expect(contacts.every(({ type }) => type === 'push')).toBe(true);
      expect(world.touching(rider, 'bottom')).toBe(lift);
    }
    expect({ x: rider.x - lift.x, y: rider.y - lift.y }).toEqual(near(offset.x, offset.y));
  });

  test('a disc pushes only once it truly touches, and crushes against a slope', () => {
    const world = worldOfPolygons([100, 0, 100, -50, 150, -50, 150, 50, 90, 50]);
    const ram = world.add(box(0, 0, 20, 20), { shape: circle(), platform: true });
    const crate = world.add(box(30, -8, 10, 10), { pushable: true });
    world.add(box(0, -18, 100, 10)); // Or the crate would slip over the disc.
    expect(world.move(ram, 13, 0)).toEqual([]);
    expect(summary(world.move(ram, 11, 0))).toEqual(['push right']);
    expect(crate.x).toBeCloseTo(40, 7);
    expect(summary(world.move(ram, 60, 0))).toEqual(['push right', 'crush right']);
    expect(crate.x).toBeCloseTo(89.6, 7);
  });
});

describe('queries', () => {
  const world = new CollisionWorld();
  const ramp = world.add(origin(), { shape: polygon(points(...RAMP)) });
  const disc = world.add(box(200, 0, 100, 100), { shape: circle() });
  const line = world.add(box(400, 0, 0, 0), { shape: polyline(points(0, 0, 0, 50, 50, 100)) });

  test.each([
    [10, 10, []],
    [90, 90, [ramp]],
    [205, 5, []],
    [215, 50, [disc]],
    [410, 55, []],
  ])('the point %d, %d and a small rectangle there', (x, y, found) => {
    expect(world.queryPoint({ x, y })).toEqual(found);
    expect(world.queryRect(box(x, y, 2, 2))).toEqual(found);
  });

  test('a rectangle finds a line that crosses it, and not what it only touches', () => {
    expect(world.queryRect(box(395, 10, 10, 10))).toEqual([line]);
    expect(world.queryRect(box(40, 40, 10, 10))).toEqual([]);
  });

  test.each([
    [[0, 30, 500, 30], { other: ramp, ...near(70, 30), normal: near(-HALF, -HALF) }],
    [[90, 80, 500, 80], { other: disc, ...near(210, 80), normal: near(-0.8, 0.6) }],
    [[500, 20, 0, 20], { other: line, ...near(400, 20), normal: { x: 1, y: 0 } }],
    [[500, 50, 400, 50], { other: line, ...near(400, 50) }],
    [[0, 30, 69, 30], undefined],
  ])('the ray %j', (ends, hit) => {
    const [from, to] = points(...ends);
    expect(world.raycast(from!, to!)).toEqual(hit && expect.objectContaining(hit));
  });
});

test('eachEdge outlines every kind of collider in an area, clockwise', () => {
  const world = worldOf(box(500, 0, 10, 10));
  world.addSource(tiles(9, (column, row) => (column + row === 0 ? 'lava' : undefined)));
  const ramp = world.add(origin(), { shape: polygon(points(0, 100, 100, 100, 100, 0)) });
  const disc = world.add(box(0, 0, 40, 20), { shape: circle() });
  const line = world.add(origin(), { shape: polyline(points(0, 0, 5, 5, 9, 0)), oneWay: true });
  const edges = new Map<unknown, ColliderEdge[]>();
  eachEdge(world, box(0, 0, 200, 200), (edge) => {
    if (edge.first) edges.set(edge.owner, []);
    edges.get(edge.owner)!.push({ ...edge });
  });
  const area = (owner: unknown) =>
    edges.get(owner)!.reduce((sum, e) => sum + (e.x1 * e.y2 - e.x2 * e.y1) / 2, 0);
  expect(edges.size).toBe(4);
  expect([area('lava'), area(ramp)]).toEqual([256, 5000]);
  expect(area(disc) / (Math.PI * 100)).toBeCloseTo(0.994, 2);
  expect(edges.get('lava')![0]!.trigger).toBe(true);
  expect(edges.get(line)).toMatchObject([{ x2: 5, closed: false, oneWay: true }, { x2: 9 }]);
});

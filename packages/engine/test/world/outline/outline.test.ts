import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  CollisionWorld,
  PolygonShape,
  circle,
  polygon,
  polyline,
  roundedBox,
} from '../../../src/index.js';
import { points } from '../collision/terrain.js';

const SIZE = { width: 40, height: 20 };
const NOTCHED = points(0, 0, 40, 0, 40, 20, 20, 5, 0, 20);

test.each([
  ['circle', circle(), [20, 1, 11, 10], [9, 10, 12, 2]],
  ['roundedBox', roundedBox(8), [1, 10, 3, 3, 20, 19], [1, 1, 39, 19, 41, 10]],
  ['capsule', roundedBox(99), [1, 10, 10, 1], [2, 2]],
  ['polygon', polygon(NOTCHED), [2, 15, 20, 4], [20, 10, -1, 5]],
  ['reversed polygon', polygon(NOTCHED.toReversed()), [2, 15, 20, 4], [20, 10]],
  ['polyline', polyline(NOTCHED), [], [20, 4]],
])('what a %s holds', (_name, outline, inside, outside) => {
  const held = points(...inside, ...outside).filter((point) => outline.contains(point, SIZE));
  expect(held).toEqual(points(...inside));
});

test('hit tests and collision agree on what an outline holds', () => {
  const number = fc.integer({ min: -5, max: 45 });
  const corners = fc.array(fc.record({ x: number, y: number }), { minLength: 3, maxLength: 8 });
  const outlines = fc.oneof(
    corners.map(polygon),
    fc.nat(15).map(roundedBox),
    fc.constant(circle()),
  );
  fc.assert(
    fc.property(outlines, number, number, (shape, x, y) => {
      const world = new CollisionWorld();
      const point = { x: x + 0.3183, y: y + 0.2718 };
      world.add({ x: 100, y: 0, ...SIZE }, { shape });
      const found = world.queryPoint({ x: point.x + 100, y: point.y });
      expect(found.length > 0).toBe(shape.contains(point, SIZE));
    }),
    { seed: 3, numRuns: 300 },
  );
});

test('points are copied, and bad ones are named', () => {
  const corners = points(0, 0, 9, 0, 0, 9);
  const outline = polygon(corners);
  corners[1]!.x = 0;
  expect(outline.contains({ x: 2, y: 2 }, SIZE)).toBe(true);
  expect(() => polygon(points(0, 0, 1, 1))).toThrow(
    'points must be an array of 3 or more { x, y }, but got an array of 2.',
  );
  expect(() =>
    polyline([
      [0, 0],
      [1, 1],
    ] as never),
  ).toThrow('points[0].x must be a finite number');
  expect(() => roundedBox(-1)).toThrow('radius must be');
  expect(() => new PolygonShape(undefined as never)).toThrow('points must be');
});

test('a PolygonShape reaches as far as its points, unless it is given a size', () => {
  expect(new PolygonShape({ points: NOTCHED })).toMatchObject(SIZE);
  expect(new PolygonShape({ points: NOTCHED, width: 5 })).toMatchObject({ width: 5, height: 20 });
});

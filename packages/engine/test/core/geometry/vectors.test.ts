import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  angleTo,
  distance,
  magnitude,
  moveToward,
  normalize,
  rotateVector,
} from '../../../src/core/geometry/index.js';

test('lengths and directions', () => {
  expect(magnitude({ x: -3, y: 4 })).toBe(5);
  expect(distance({ x: 1, y: 1 }, { x: 4, y: -3 })).toBe(5);
  expect(angleTo({ x: 1, y: 1 }, { x: 1, y: 9 })).toBe(Math.PI / 2);
});

test('normalize scales in place and leaves a zero vector alone', () => {
  const vector = { x: 3, y: -4 };
  expect(normalize(vector)).toBe(vector);
  expect(vector).toEqual({ x: 0.6, y: -0.8 });
  expect(normalize({ x: 0, y: 2 }, 300)).toEqual({ x: 0, y: 300 });
  expect(normalize({ x: 0, y: 0 }, 300)).toEqual({ x: 0, y: 0 });
});

test('rotateVector adds to the direction and keeps the length', () => {
  fc.assert(
    fc.property(fc.double({ min: -2, max: 2, noNaN: true }), (angle) => {
      const turned = rotateVector({ x: 4, y: 3 }, angle);
      expect(magnitude(turned)).toBeCloseTo(5, 12);
      expect(angleTo({ x: 0, y: 0 }, turned)).toBeCloseTo(Math.atan2(3, 4) + angle, 12);
    }),
  );
});

test('moveToward stops exactly on its target and stays there', () => {
  const point = { x: 0, y: 0 };
  const target = { x: 6, y: 8 };
  expect([moveToward(point, target, 5), point]).toEqual([false, { x: 3, y: 4 }]);
  expect([moveToward(point, target, -5), point]).toEqual([false, { x: 0, y: 0 }]);
  moveToward(point, target, 5);
  expect([moveToward(point, target, 7), point]).toEqual([true, target]);
  expect([moveToward(point, target, 0), point]).toEqual([true, target]);
});

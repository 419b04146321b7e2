import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  hitTestCircle,
  hitTestCircleRectangle,
  hitTestRectangle,
  isPointInCircle,
  isPointInRectangle,
} from '../../../src/core/geometry/index.js';

const rect = (x: number, y: number, width: number, height: number) =>
  Object.freeze({ x, y, width, height });
const circle = (centerX: number, centerY: number, radius: number) =>
  Object.freeze({ centerX, centerY, radius });
const square = rect(0, 0, 10, 10);

test.each([
  ['overlapping', rect(9.9, 9.9, 5, 5), true],
  ['inside', rect(2, 2, 1, 1), true],
  ['crossing', rect(-5, 4, 20, 1), true],
  ['touching a side', rect(10, 0, 5, 5), false],
  ['touching a corner', rect(-5, -5, 5, 5), false],
  ['without area', rect(5, 5, 0, 3), false],
  ['at NaN', rect(NaN, 0, 5, 5), false],
])('a box %s', (_, other, expected) => {
  expect(hitTestRectangle(square, other)).toBe(expected);
  expect(hitTestRectangle(other, square)).toBe(expected);
});

test('boxes overlap exactly when they share a pixel', () => {
  const box = fc.tuple(fc.nat(5), fc.nat(5), fc.nat(5), fc.nat(5)).map((sides) => rect(...sides));
  const pixels = Array.from({ length: 100 }, (_, i) => ({ x: i % 10, y: Math.floor(i / 10) }));
  fc.assert(
    fc.property(box, box, (a, b) => {
      const shared = pixels.some((at) => isPointInRectangle(at, a) && isPointInRectangle(at, b));
      return hitTestRectangle(a, b) === shared;
    }),
    { numRuns: 1000 },
  );
});

test('circles overlap, but not when they only touch', () => {
  expect(hitTestCircle(circle(0, 0, 2), circle(3, 4, 3.1))).toBe(true);
  expect(hitTestCircle(circle(0, 0, 2), circle(3, 4, 3))).toBe(false);
});

test('a circle meets a box by its nearest point', () => {
  expect(hitTestCircleRectangle(circle(13, 14, 5), square)).toBe(false);
  expect(hitTestCircleRectangle(circle(13, 14, 5.1), square)).toBe(true);
  expect(hitTestCircleRectangle(circle(-1, 5, 2), square)).toBe(true);
  expect(hitTestCircleRectangle(circle(5, 5, 1), square)).toBe(true);
});

test('a point is in a circle up to its rim', () => {
  expect(isPointInCircle({ x: 4, y: 4.9 }, circle(1, 1, 5))).toBe(true);
  expect(isPointInCircle({ x: 4, y: 5 }, circle(1, 1, 5))).toBe(false);
});

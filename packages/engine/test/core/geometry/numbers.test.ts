import fc from 'fast-check';
import { expect, test } from 'vitest';
import { approach, clamp, lerp } from '../../../src/core/geometry/index.js';

test('clamp holds a value in range, and min wins when the ends cross', () => {
  expect([clamp(-1, 0, 5), clamp(3, 0, 5), clamp(9, 0, 5), clamp(3, 5, 0)]).toEqual([0, 3, 5, 5]);
});

test('lerp goes between its ends and past them', () => {
  expect([lerp(10, 20, 0.25), lerp(10, 20, 2), lerp(10, 20, -1)]).toEqual([12.5, 30, 0]);
});

test('lerp is exact at its ends and between equal ends', () => {
  const number = fc.double({ min: -1e9, max: 1e9, noNaN: true });
  fc.assert(
    fc.property(
      number,
      number,
      (a, b) => lerp(a, b, 0) === a && lerp(a, b, 1) === b && lerp(a, a, 0.3) === a,
    ),
  );
});

test('approach moves either way by no more than it may, and lands exactly on the target', () => {
  expect([approach(0, 10, 3), approach(0, -10, 3), approach(4, 10, 0)]).toEqual([3, -3, 4]);
  expect([approach(0.1, 0.3, 5), approach(7, 0, Infinity)]).toEqual([0.3, 0]);
});

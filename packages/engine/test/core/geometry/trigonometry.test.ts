import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { atan2, cos, sin } from '../../../src/core/geometry/index.js';

const between = (limit: number) => fc.integer().map((whole) => (whole / 0x80000000) * limit);

describe.each([
  ['sin', sin, Math.sin],
  ['cos', cos, Math.cos],
])('%s', (_, portable, native) => {
  test.each([0.001, 7, 1000, 1e6])('is within 3e-16 of Math up to %d', (limit) => {
    fc.assert(
      fc.property(between(limit), (angle) => Math.abs(portable(angle) - native(angle)) < 3e-16),
      { numRuns: 5000 },
    );
  });

  test('is as good as a huge angle allows, and never leaves -1 to 1', () => {
    fc.assert(
      fc.property(fc.double({ noNaN: true, noDefaultInfinity: true }), (angle) => {
        expect(Math.abs(portable(angle))).toBeLessThanOrEqual(1);
        const allowed = 3e-16 + Math.abs(angle) * 1e-16;
        expect(Math.abs(portable(angle) - native(angle))).toBeLessThan(allowed);
      }),
      { numRuns: 2000 },
    );
  });

  test.each([0, -0, 1e-300, NaN, Infinity, -Infinity])('agrees with Math at %d', (angle) => {
    expect(portable(angle)).toBe(native(angle));
  });
});

test('quarter turns reach exactly 1 and -1', () => {
  expect([sin(Math.PI / 2), cos(Math.PI), sin(-Math.PI / 2), cos(2 * Math.PI)]).toEqual([
    1, -1, -1, 1,
  ]);
});

describe('atan2', () => {
  test('is within 1e-15 of Math', () => {
    for (const number of [between(100), fc.double({ noNaN: true })]) {
      fc.assert(
        fc.property(number, number, (y, x) => Math.abs(atan2(y, x) - Math.atan2(y, x)) < 1e-15),
        { numRuns: 5000 },
      );
    }
  });

  test('agrees with Math on axes, diagonals, signed zeros, infinities and NaN', () => {
    const values = [0, -0, 3, -3, Infinity, -Infinity, NaN];
    for (const y of values) for (const x of values) expect(atan2(y, x)).toBe(Math.atan2(y, x));
  });
});

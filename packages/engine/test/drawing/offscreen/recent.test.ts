import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Recent } from '../../../src/drawing/offscreen/recent.js';

const SOURCE = {};

function cache(limit: number) {
  const alive = new Set<number>();
  const recent = new Recent<number>(limit, (value) => expect(alive.delete(value)).toBe(true));
  /** True if the value had to be made. */
  const use = (value: number, weight = 1) => {
    if (recent.get(SOURCE, String(value)) === value) return false;
    alive.add(recent.add(SOURCE, String(value), value, weight));
    return true;
  };
  const misses = (from: number, to: number) =>
    Array.from({ length: to - from }, (_, i) => use(from + i)).filter(Boolean).length;
  return { alive, recent, use, misses };
}

test('the stalest value goes first', () => {
  const { alive, use } = cache(3);
  [1, 2, 3, 1, 4].forEach((value) => use(value));
  expect([...alive]).toEqual([1, 3, 4]);
});

test('a scene that is too large misses only what does not fit, and the next scene moves in', () => {
  const { misses } = cache(100);
  expect([misses(0, 110), misses(0, 110), misses(0, 110)]).toEqual([110, 10, 10]);
  expect([misses(200, 300), misses(200, 300)]).toEqual([100, 0]);
  expect([misses(0, 100), misses(0, 100), misses(0, 100)].at(-1)).toBe(0);
});

test('it holds no more than its limit and the latest value, and ends each value once', () => {
  const weightOf = (value: number) => 1 + (value % 13);
  fc.assert(
    fc.property(fc.array(fc.nat(40), { size: 'medium' }), (values) => {
      const { alive, recent, use } = cache(12);
      for (const value of values) {
        use(value, weightOf(value));
        expect(alive).toContain(value);
        const weights = [...alive].map(weightOf);
        expect(weights.reduce((a, b) => a + b) - Math.max(...weights)).toBeLessThanOrEqual(12);
      }
      recent.clear();
      expect(alive.size).toBe(0);
    }),
    { seed: 1 },
  );
});

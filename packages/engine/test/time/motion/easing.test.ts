import { expect, test } from 'vitest';
import { ease, type Easing } from '../../../src/index.js';

function bounceOut(t: number) {
  const [middle, floor] =
    t < 4 / 11
      ? [0, 0]
      : t < 8 / 11
        ? [6 / 11, 3 / 4]
        : t < 10 / 11
          ? [9 / 11, 15 / 16]
          : [21 / 22, 63 / 64];
  return (121 / 16) * (t - middle) ** 2 + floor;
}

const CURVES: Record<string, (t: number) => number> = {
  quad: (t) => t ** 2,
  cubic: (t) => t ** 3,
  quart: (t) => t ** 4,
  quint: (t) => t ** 5,
  sine: (t) => 1 - Math.cos((t * Math.PI) / 2),
  expo: (t) => 2 ** (10 * t - 10),
  circ: (t) => 1 - Math.sqrt(1 - t ** 2),
  back: (t) => 2.70158 * t ** 3 - 1.70158 * t ** 2,
  elastic: (t) => 2 ** (10 * t - 10) * Math.cos(((t - 1) * 2 * Math.PI) / 0.3),
  bounce: (t) => 1 - bounceOut(1 - t),
};

test.each(Object.entries(CURVES))('%s has the usual shape and exact ends', (name, curve) => {
  const shapes = {
    In: curve,
    Out: (t: number) => 1 - curve(1 - t),
    InOut: (t: number) => (t < 0.5 ? curve(2 * t) / 2 : 1 - curve(2 - 2 * t) / 2),
  };
  for (const [side, shape] of Object.entries(shapes)) {
    const easing = (name + side) as Easing;
    expect([-1, 0, 1, 2].map((t) => ease(easing, t))).toEqual([0, 0, 1, 1]);
    for (let i = 1; i < 100; i++) expect(ease(easing, i / 100)).toBeCloseTo(shape(i / 100), 7);
  }
});

test('linear and custom easings pass through, and a wrong name lists the right ones', () => {
  expect([ease('linear', 0.3), ease((t) => t / 2, 0.5)]).toEqual([0.3, 0.25]);
  for (const name of ['easeOutQuad', 'quad', 'swingIn']) {
    expect(() => ease(name as never, 0)).toThrow(/one of quad, cubic.* with In, Out or InOut/);
  }
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { circle, roundedBox } from '../../../src/index.js';
import { Body } from '../../../src/world/collision/body.js';
import type { Edges } from '../../../src/world/collision/edges.js';
import { CLEAR, Gauge, INSIDE, OUTSIDE } from '../../../src/world/collision/shapes/gauge.js';

const place = fc.integer({ min: -40, max: 40 }).map((quarters) => quarters / 4);
const shape = fc.constantFrom(undefined, circle(), roundedBox(2));
const side = fc.integer({ min: 1, max: 12 });
const box = fc.record({ x: place, y: place, width: side, height: side });

test('a glance never disagrees with measuring, even at a solid of a vast length', () => {
  const seen = new Set<number>();
  const stretch = fc.constantFrom(0, 0, 1e12 + 0.1);
  fc.assert(
    fc.property(
      box,
      shape,
      box,
      shape,
      stretch,
      place,
      place,
      (a, first, b, second, by, dx, dy) => {
        const mover = new Body(a, 1, { shape: first });
        const solid = new Body({ ...b, x: b.x - by, width: b.width + by }, 2, { shape: second });
        mover.measure();
        solid.measure();
        const gauge = new Gauge();
        const to = mover.edges.map((edge, i) => edge + (i % 2 ? dy : dx)) as Edges;
        gauge.aim(mover.form, mover.edges, to);
        const glance = gauge.glance(solid);
        const isInside = gauge.locate(solid);
        seen.add(glance);
        if (glance === INSIDE) expect(isInside).toBe(true);
        if (glance === OUTSIDE || glance === CLEAR) expect(isInside).toBe(false);
        if (glance === CLEAR) expect(gauge.cast(false)).toBe(false);
      },
    ),
    { numRuns: 3000 },
  );
  expect(seen.size).toBe(4);
});

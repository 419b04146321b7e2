import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeBox } from '../../src/core/matrix.js';
import { placementOf } from '../../src/core/seams.js';
import { Matrix, Sprite, type Picture, type Renderer } from '../../src/index.js';
import { placeSprite } from '../../src/webgl/place-sprite.js';

const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
const orElse = (usual: number, other: fc.Arbitrary<number>) => fc.oneof(fc.constant(usual), other);
const scale = orElse(1, fc.oneof(between(0.5, 3), between(-3, -0.5)));
const boxes = fc.record({
  x: between(-200, 200),
  y: between(-200, 200),
  rotation: orElse(
    0,
    fc.integer({ min: -2000, max: 2000 }).map((n) => n / 100),
  ),
  scaleX: scale,
  scaleY: scale,
  pivotX: between(0, 1),
  pivotY: between(0, 1),
  flipX: fc.boolean(),
  flipY: fc.boolean(),
});
const PICTURE = { width: 40, height: 24 } as Picture;
const EVERYWHERE = { left: -1e5, top: -1e5, right: 1e5, bottom: 1e5 };

test("the shortcut puts a sprite's corners where the renderer would, between steps too", () => {
  let taken = 0;
  fc.assert(
    fc.property(boxes, boxes, boxes, between(0, 1), (outer, before, now, rewind) => {
      const matrix = placeBox(new Matrix(), new Matrix(), placementOf(new Sprite(PICTURE, outer)));
      const sprite = new Sprite(PICTURE, before);
      placementOf(sprite).beginStep(7);
      Object.assign(sprite, now);
      const moment = { step: 7, rewind };
      const renderer = { state: { matrix }, moment, seen: EVERYWHERE } as unknown as Renderer;
      const patch = new Matrix();
      if (!placeSprite(patch, sprite, renderer)) return;
      taken++;

      const space = placeBox(new Matrix(), matrix, placementOf(sprite), moment);
      // An upright sprite is snapped to whole pixels.
      const slack = patch.b || patch.c ? 0.01 : 0.501;
      for (const [u, v] of [
        [0, 0],
        [1, 0],
        [0, 1],
      ] as const) {
        const got = patch.point({ x: u, y: v });
        const wanted = space.point({
          x: 40 * (now.flipX ? 1 - u : u),
          y: 24 * (now.flipY ? 1 - v : v),
        });
        expect(Math.max(Math.abs(got.x - wanted.x), Math.abs(got.y - wanted.y))).toBeLessThan(
          slack,
        );
      }
    }),
    { numRuns: 500 },
  );
  expect(taken).toBeGreaterThan(400);
});

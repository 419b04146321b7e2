import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Renderer } from '../../../src/core/graphics/seams.js';
import { Entity, Matrix, Sprite, createFrame, type Picture } from '../../../src/index.js';

const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
const scale = fc.oneof(fc.constant(1), between(0.5, 3), between(-3, -0.5));
const boxes = fc.record({
  x: between(-200, 200),
  y: between(-200, 200),
  rotation: fc.oneof(
    fc.integer({ min: -4, max: 4 }).map((n) => (n * Math.PI) / 2),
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
const WHOLE = createFrame(PICTURE);
const TRIMMED = { ...WHOLE, width: 60, height: 50, trimLeft: 7, trimTop: 3 };
/** Each frame, and the size of its pixels as the artist drew them. */
const frames = fc.constantFrom(
  { frame: WHOLE, width: 40, height: 24 },
  { frame: TRIMMED, width: 40, height: 24 },
  { frame: { ...TRIMMED, rotated: true }, width: 24, height: 40 },
  { frame: { ...TRIMMED, scale: 2 }, width: 20, height: 12 },
);

/** The quads that a surface gets for `entity`, on a bitmap that reaches from `-reach` to `reach`. */
function quadsOf(entity: Entity, reach = 1e5) {
  const quads: Matrix[] = [];
  const drawFrame = (quad: Matrix) => quads.push(Object.assign(new Matrix(), quad));
  const renderer = new Renderer({ drawFrame } as never, true, undefined as never);
  Object.assign(renderer.seen, { left: -reach, top: -reach, right: reach, bottom: reach });
  renderer.drawEntity(entity);
  return quads;
}

test("a nested, flipped or trimmed sprite's corners land where `toWorld` puts them", () => {
  fc.assert(
    fc.property(boxes, boxes, frames, (outer, inner, { frame, width, height }) => {
      const parent = new Entity(outer);
      const sprite = parent.add(new Sprite(frame, inner));
      const quad = quadsOf(parent)[0]!;
      const isSlanted = quad.a * quad.b !== 0 || quad.c * quad.d !== 0;
      for (const corner of [
        { x: 0, y: 0 },
        { x: 1, y: 0 },
        { x: 1, y: 1 },
      ]) {
        const x = frame.trimLeft + corner.x * width;
        const y = frame.trimTop + corner.y * height;
        const wanted = sprite.toWorld({
          x: inner.flipX ? frame.width - x : x,
          y: inner.flipY ? frame.height - y : y,
        });
        const got = quad.point(corner);
        const error = Math.max(Math.abs(got.x - wanted.x), Math.abs(got.y - wanted.y));
        expect(error).toBeLessThan(isSlanted ? 1e-4 : 0.501);
        if (!isSlanted) expect([got.x, got.y].every(Number.isInteger)).toBe(true);
      }
    }),
    { numRuns: 500 },
  );
});

test('a sprite is drawn just when its bounds touch the bitmap', () => {
  fc.assert(
    fc.property(boxes, (box) => {
      const sprite = new Sprite(PICTURE, box);
      const { x, y, width, height } = sprite.worldBounds();
      const overlap = Math.min(100 - x, 100 - y, x + width + 100, y + height + 100);
      fc.pre(Math.abs(overlap) > 1e-3);
      expect(quadsOf(sprite, 100)).toHaveLength(overlap > 0 ? 1 : 0);
    }),
  );
});

test('a quarter turn is on whole pixels, what is thin gets one, and what has no area none', () => {
  const turned = new Sprite(PICTURE, { x: 0.3, rotation: Math.PI / 2 });
  expect(quadsOf(turned)).toEqual([{ a: 0, b: 40, c: -24, d: 0, e: 32, f: -8 }]);
  expect(quadsOf(new Sprite(PICTURE, { width: 0.2 }))).toMatchObject([{ a: 1, d: 24 }]);
  expect(quadsOf(new Sprite(PICTURE, { scaleX: 0, rotation: 1 }))).toEqual([]);
});

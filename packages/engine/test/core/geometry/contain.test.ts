import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contain, keepInside } from '../../../src/core/geometry/index.js';

const dungeon = Object.freeze({ x: 28, y: 10, width: 488, height: 480 });
const tenths = (min: number, max: number) => fc.integer({ min, max }).map((value) => value / 10);
const box = fc.record({
  x: tenths(-9000, 9000),
  y: tenths(-9000, 9000),
  width: tenths(0, 2000),
  height: tenths(0, 2000),
});

test.each([
  [100, 100, undefined, 100, 100],
  [28, 10, undefined, 28, 10],
  [467, 448, undefined, 467, 448],
  [27, 100, 'left', 28, 100],
  [100, 9, 'top', 100, 10],
  [468, 100, 'right', 467, 100],
  [100, 449, 'bottom', 100, 448],
  [0, 0, 'top', 28, 10],
  [500, 0, 'right', 467, 10],
  [0, 500, 'bottom', 28, 448],
  [500, 500, 'bottom', 467, 448],
])('contain at (%d, %d) gives %s and ends at (%d, %d)', (x, y, side, endX, endY) => {
  const sprite = { x, y, width: 21, height: 32 };
  expect(contain(sprite, dungeon)).toBe(side);
  expect(sprite).toEqual({ x: endX, y: endY, width: 21, height: 32 });
});

test('a later check sees the move of an earlier one', () => {
  const wide = { x: 0, y: 100, width: 470, height: 10 };
  expect(contain(wide, dungeon)).toBe('right');
  expect(wide.x).toBe(18);
});

test('keepInside takes width and height as sizes', () => {
  const sprite = { x: 600, y: 600, width: 21, height: 32 };
  expect(keepInside(sprite, dungeon)).toBe('bottom');
  expect(sprite).toMatchObject({ x: 495, y: 458 });
});

test('the two agree at the origin', () => {
  fc.assert(
    fc.property(box, box, (sprite, { width, height }) => {
      const twin = { ...sprite };
      const room = { x: 0, y: 0, width, height };
      expect(contain(sprite, room)).toBe(keepInside(twin, room));
      expect(twin).toEqual(sprite);
    }),
  );
});

test('a sprite that was put back does not hit again, whatever the rounding', () => {
  fc.assert(
    fc.property(box, box, (sprite, room) => {
      room.width += 201;
      room.height += 201;
      keepInside(sprite, room);
      return keepInside(sprite, room) === undefined;
    }),
    { numRuns: 2000 },
  );
});

test('resting on a wall at a fractional position is no hit', () => {
  const sprite = { x: 0.1, y: 0.1, width: 0.9, height: 0.9 };
  expect(contain(sprite, { x: 0, y: 0, width: 1, height: 1 })).toBeUndefined();
});

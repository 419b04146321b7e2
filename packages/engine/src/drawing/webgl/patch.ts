// A patch is a map from the unit square to the bitmap: the form in which the GPU takes a quad.

import type { Rect } from '../../core/geometry/index.js';
import type { Quad } from '../../core/graphics/seams.js';
import type { Matrix } from '../../core/index.js';

export const UNIT: Rect = { x: 0, y: 0, width: 1, height: 1 };
const FROM_RIGHT: Rect = { x: 1, y: 0, width: -1, height: 1 };
const FROM_BOTTOM: Rect = { x: 0, y: 1, width: 1, height: -1 };

/** Sets `patch` to a rectangle of `space`, which may be `patch` itself. */
export function placeRect(
  { a, b, c, d, e, f }: Matrix,
  { x, y, width, height }: Readonly<Rect>,
  patch: Matrix,
): Matrix {
  patch.a = a * width;
  patch.b = b * width;
  patch.c = c * height;
  patch.d = d * height;
  patch.e = a * x + c * y + e;
  patch.f = b * x + d * y + f;
  return patch;
}

/** Sets `patch` to the quad, flips included. */
export function placeQuad(quad: Readonly<Quad>, patch: Matrix): Matrix {
  placeRect(quad.isTurned ? quad.matrix : patch.reset(), quad, patch);
  if (quad.flipX) placeRect(patch, FROM_RIGHT, patch);
  if (quad.flipY) placeRect(patch, FROM_BOTTOM, patch);
  return patch;
}

/** For a frame that is stored a quarter turn clockwise: its rows run up the quad's left side. */
export function turnBack(patch: Matrix): void {
  const { a, b, c, d } = patch;
  patch.a = -c;
  patch.b = -d;
  patch.c = a;
  patch.d = b;
  patch.e += c;
  patch.f += d;
}

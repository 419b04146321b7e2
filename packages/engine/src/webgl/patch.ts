// A patch is a map from the unit square to the bitmap: the form in which the GPU takes a quad.

import type { Matrix } from '../core/index.js';
import type { Quad } from '../core/seams.js';

/** Sets `patch` to the quad, flips included. */
export function placeQuad(quad: Readonly<Quad>, patch: Matrix): Matrix {
  const { x, y, width, height } = quad;
  const { a, b, c, d, e, f } = quad.isTurned ? quad : patch.reset();
  patch.a = a * width;
  patch.b = b * width;
  patch.c = c * height;
  patch.d = d * height;
  patch.e = a * x + c * y + e;
  patch.f = b * x + d * y + f;
  if (quad.flipX) flipX(patch);
  if (quad.flipY) flipY(patch);
  return patch;
}

export function flipX(patch: Matrix): void {
  patch.e += patch.a;
  patch.f += patch.b;
  patch.a *= -1;
  patch.b *= -1;
}

export function flipY(patch: Matrix): void {
  patch.e += patch.c;
  patch.f += patch.d;
  patch.c *= -1;
  patch.d *= -1;
}

/** For a frame that is stored a quarter turn clockwise: its rows run up the quad's left side. */
export function turnBack(patch: Matrix): void {
  flipY(patch);
  const { a, b, c, d } = patch;
  patch.a = c;
  patch.b = d;
  patch.c = a;
  patch.d = b;
}

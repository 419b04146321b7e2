// A quad is where one thing lands: a matrix from the unit square to the bitmap. Its (a, b) is the
// top side, (c, d) the left side, and (e, f) the corner between them. Both surfaces get theirs here.
// These functions are kept short, since V8 inlines only 920 bytes of bytecode into a caller.

import type { Rect } from '../geometry/index.js';
import type { Matrix } from '../matrix.js';
import { snap } from '../support/snap.js';
import type { Frame } from './frame.js';

/** A rectangle of its own class. Literals share theirs, and one misused literal makes all of them allocate. */
export class Area implements Rect {
  x = 0;
  y = 0;
  width = 0;
  height = 0;
}

/** Where the sides of an upright rectangle lie. */
type Edges = Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>>;

export const UNIT: Readonly<Rect> = { x: 0, y: 0, width: 1, height: 1 };
/** Working space for one call. */
const ink = /* @__PURE__ */ new Area();
const around = /* @__PURE__ */ new Area();

/** Sets `quad` to a rectangle of `space`, which may be `quad` itself. */
export function placeRect(
  { a, b, c, d, e, f }: Matrix,
  { x, y, width, height }: Readonly<Rect>,
  quad: Matrix,
): Matrix {
  quad.a = a * width;
  quad.b = b * width;
  quad.c = c * height;
  quad.d = d * height;
  quad.e = a * x + c * y + e;
  quad.f = b * x + d * y + f;
  return quad;
}

/** The upright rectangle around a quad, good until the next call. */
export function boundsOf(quad: Matrix): Readonly<Rect> {
  return quad.bounds(UNIT, around);
}

/** True when some of the upright rectangle around `quad` lies within `seen`. */
export function reaches(quad: Matrix, seen: Edges): boolean {
  const { x, y, width, height } = boundsOf(quad);
  return x < seen.right && y < seen.bottom && x + width > seen.left && y + height > seen.top;
}

/** Fits `quad` to the bitmap's pixels, unless it is slanted. False if none of it would be seen. */
export function fitQuad(quad: Matrix, seen: Edges): boolean {
  const { a, b, c, d, e, f } = quad;
  // Most have that corner in view, and need no more of a test.
  const isInside = e > seen.left && e < seen.right && f > seen.top && f < seen.bottom;
  if (!(isInside || reaches(quad, seen)) || a * d === b * c) return false;
  // Each edge is rounded by itself, so boxes that touch leave no seam at any zoom. What is thinner
  // than a pixel still gets one, or it would blink as it moves.
  if (b === 0 && c === 0) {
    quad.a = snap(e + a) - (quad.e = snap(e)) || 1;
    quad.d = snap(f + d) - (quad.f = snap(f)) || 1;
  } else if (Math.abs(a * b) + Math.abs(c * d) < 1e-6) fitQuarterTurn(quad, seen);
  return true;
}

/** Turned by whole quarters, a quad's edges can be rounded as those of an upright one. */
function fitQuarterTurn(quad: Matrix, seen: Edges): void {
  const { a, b, c, d } = quad;
  quad.a = a + c;
  quad.d = b + d;
  quad.b = quad.c = 0;
  fitQuad(quad, seen);
  if (Math.abs(a) > Math.abs(b)) return;
  quad.b = quad.d;
  quad.c = quad.a;
  quad.a = quad.d = 0;
}

/** The part of `box` that a frame has pixels for. A flipped side starts from its other end. */
export function inkOf(
  frame: Frame,
  box: Readonly<Rect>,
  flipX: boolean,
  flipY: boolean,
): Readonly<Rect> {
  ink.x = flipX ? box.x + box.width : box.x;
  ink.y = flipY ? box.y + box.height : box.y;
  ink.width = flipX ? -box.width : box.width;
  ink.height = flipY ? -box.height : box.height;
  frame.packing?.trim(frame, ink);
  return ink;
}

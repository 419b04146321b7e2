// A quad is where one thing lands: a matrix from the unit square to the bitmap. Its (a, b) is the
// top side, (c, d) the left side, and (e, f) the corner between them. Both surfaces get theirs here.
// These functions are kept short, since V8 inlines no function of over 460 bytes of bytecode.

import type { Rect } from '../geometry/index.js';
import type { Matrix } from '../matrix.js';
import { snap } from '../support/snap.js';
import type { Frame } from './frame.js';
import type { Renderer } from './renderer.js';

/** A rectangle of its own class. Literals share theirs, and one misused literal makes all of them allocate. */
export class Area implements Rect {
  x = 0;
  y = 0;
  width = 0;
  height = 0;
}

/** Working space for one call. */
const ink = /* @__PURE__ */ new Area();

/** Sets `quad` to where `box` lands. False if none of it would be seen. */
export function placeQuad(quad: Matrix, renderer: Renderer, box: Readonly<Rect>): boolean {
  const { a, b, c, d, e, f } = renderer.state.matrix;
  const { x, y, width, height } = box;
  const { seen } = renderer;
  const left = a * x + c * y + e;
  const top = b * x + d * y + f;
  // Most have that corner in view, and need no more of a test.
  const isInside = left > seen.left && left < seen.right && top > seen.top && top < seen.bottom;
  if (!(isInside || renderer.isVisible(box))) return false;
  if (b || c) {
    quad.e = left;
    quad.f = top;
    return turnQuad(quad, renderer.state.matrix, box);
  }
  // Each edge is rounded by itself, so boxes that touch leave no seam at any zoom. What is thinner
  // than a pixel still gets one, or it would blink as it moves.
  quad.a = snap(left + a * width) - (quad.e = snap(left)) || 1;
  quad.d = snap(top + d * height) - (quad.f = snap(top)) || 1;
  quad.b = quad.c = 0;
  return a * width * d * height !== 0;
}

/** The rest of `placeQuad`, for a turned space. */
function turnQuad(
  quad: Matrix,
  { a, b, c, d }: Matrix,
  { width, height }: Readonly<Rect>,
): boolean {
  quad.a = a * width;
  quad.b = b * width;
  quad.c = c * height;
  quad.d = d * height;
  // Turned by whole quarters, its edges can be rounded too.
  if (Math.abs(a * b) + Math.abs(c * d) < 1e-9) {
    const across = snap(quad.e + quad.a + quad.c) - (quad.e = snap(quad.e)) || 1;
    const down = snap(quad.f + quad.b + quad.d) - (quad.f = snap(quad.f)) || 1;
    const isUpright = Math.abs(a) > Math.abs(b);
    quad.a = isUpright ? across : 0;
    quad.b = isUpright ? 0 : down;
    quad.c = isUpright ? 0 : across;
    quad.d = isUpright ? down : 0;
  }
  return (a * d - b * c) * width * height !== 0;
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

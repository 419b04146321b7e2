// A quad is where one thing lands: a matrix from the unit square to the bitmap. Its (a, b) is the
// top side, (c, d) the left side, and (e, f) the corner between them. Both surfaces get theirs here.

import type { Rect } from '../geometry/index.js';
import type { Matrix } from '../matrix.js';
import { snap } from '../support/snap.js';
import { isWholeFrame, type Frame } from './frame.js';
import type { Renderer } from './renderer.js';

/**
 * Sets `quad` to where `box` lands, or the part of it that `frame` has pixels for. False if none of
 * it would be seen.
 */
export function placeQuad(
  quad: Matrix,
  { state, seen }: Renderer,
  { x, y, width, height }: Readonly<Rect>,
  frame?: Frame,
  flipX?: boolean,
  flipY?: boolean,
): boolean {
  // A flipped side starts from its other end.
  if (flipX) {
    x += width;
    width = -width;
  }
  if (flipY) {
    y += height;
    height = -height;
  }
  if (frame && !isWholeFrame(frame)) {
    const { source, rotated, scale = 1 } = frame;
    const scaleX = width / frame.width;
    const scaleY = height / frame.height;
    x += frame.trimLeft * scaleX;
    y += frame.trimTop * scaleY;
    width = ((rotated ? source.height : source.width) / scale) * scaleX;
    height = ((rotated ? source.width : source.height) / scale) * scaleY;
  }

  const { a, b, c, d, e, f } = state.matrix;
  const cornerX = a * x + c * y + e;
  const cornerY = b * x + d * y + f;
  const topX = a * width;
  const topY = b * width;
  const sideX = c * height;
  const sideY = d * height;
  if (topX * sideY === topY * sideX) return false;
  // Most have that corner in view, and need no more of a test.
  if (!(
    cornerX > seen.left &&
    cornerX < seen.right &&
    cornerY > seen.top &&
    cornerY < seen.bottom
  )) {
    const across = Math.abs(topX) + Math.abs(sideX);
    const down = Math.abs(topY) + Math.abs(sideY);
    const left = cornerX + (topX + sideX - across) / 2;
    const top = cornerY + (topY + sideY - down) / 2;
    if (!(
      left < seen.right &&
      top < seen.bottom &&
      left + across > seen.left &&
      top + down > seen.top
    ))
      return false;
  }

  if (Math.abs(a * b) + Math.abs(c * d) > 1e-9) {
    quad.a = topX;
    quad.b = topY;
    quad.c = sideX;
    quad.d = sideY;
    quad.e = cornerX;
    quad.f = cornerY;
    return true;
  }
  // Upright, or turned by whole quarters. Each edge is rounded by itself, so boxes that touch leave
  // no seam at any zoom. What is thinner than a pixel still gets one, or it would blink as it moves.
  const across = snap(cornerX + topX + sideX) - (quad.e = snap(cornerX)) || 1;
  const down = snap(cornerY + topY + sideY) - (quad.f = snap(cornerY)) || 1;
  if (Math.abs(a) > Math.abs(b)) {
    quad.a = across;
    quad.d = down;
    quad.b = quad.c = 0;
  } else {
    quad.b = down;
    quad.c = across;
    quad.a = quad.d = 0;
  }
  return true;
}

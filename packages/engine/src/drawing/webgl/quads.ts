// Arithmetic on quads. `core/graphics/quad.ts` says what one is.

import type { Matrix } from '../../core/index.js';
import { snap } from '../../core/support/snap.js';

/** Sets `quad` to the space that a 2D context would have: an upright one starts on a whole pixel. */
export function placeContext({ a, b, c, d, e, f }: Matrix, quad: Matrix): Matrix {
  quad.a = a;
  quad.b = b;
  quad.c = c;
  quad.d = d;
  quad.e = b || c ? e : snap(e);
  quad.f = b || c ? f : snap(f);
  return quad;
}

/** For a frame that is stored a quarter turn clockwise: its rows run up the quad's left side. */
export function turnBack(quad: Matrix): void {
  const { a, b, c, d } = quad;
  quad.a = -c;
  quad.b = -d;
  quad.c = a;
  quad.d = b;
  quad.e += c;
  quad.f += d;
}

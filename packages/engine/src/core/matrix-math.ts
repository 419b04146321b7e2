// What the engine's own modules do with matrices, beyond the public methods of `Matrix`.

import type { Matrix } from './matrix.js';

export function copyMatrix(from: Matrix, to: Matrix): Matrix {
  to.a = from.a;
  to.b = from.b;
  to.c = from.c;
  to.d = from.d;
  to.e = from.e;
  to.f = from.f;
  return to;
}

/** Sets `out`, which may be either of the two, to the map that does `inner` and then `outer`. */
export function multiply(outer: Matrix, inner: Matrix, out: Matrix): Matrix {
  const { a, b, c, d, e, f } = outer;
  const { a: innerA, b: innerB, c: innerC, d: innerD, e: innerE, f: innerF } = inner;
  out.a = a * innerA + c * innerB;
  out.b = b * innerA + d * innerB;
  out.c = a * innerC + c * innerD;
  out.d = b * innerC + d * innerD;
  out.e = a * innerE + c * innerF + e;
  out.f = b * innerE + d * innerF + f;
  return out;
}

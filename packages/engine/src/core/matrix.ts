import { cos, sin, type Point, type Rect } from './geometry/index.js';
import { TURN } from './support/turn.js';
import type { Moment, Placement } from './placement.js';

/** A picture finds an angle from the nearest of this many in a whole turn. A power of 2. */
const NOTCHES = 1024;
const NOTCH = TURN / NOTCHES;
/** `Math.sin` and `Math.cos` would take a third of all the time that a turned sprite does. */
const SINES = /* @__PURE__ */ new Float64Array(NOTCHES).map((_, notch) => sin(notch * NOTCH));

/** A map from one space to another: x' = a x + c y + e, and y' = b x + d y + f. */
export class Matrix {
  /** How much x adds to x'. Default 1. */
  a = 1;
  /** How much x adds to y'. Default 0. */
  b = 0;
  /** How much y adds to x'. Default 0. */
  c = 0;
  /** How much y adds to y'. Default 1. */
  d = 1;
  /** The shift along x. Default 0. */
  e = 0;
  /** The shift along y. Default 0. */
  f = 0;

  /** Makes it the map that changes nothing. Returns this matrix. */
  reset(): this {
    this.a = this.d = 1;
    this.b = this.c = this.e = this.f = 0;
    return this;
  }

  /** Becomes the inverse of a matrix, by default itself. One that scales to nothing gives NaN. */
  invert({ a, b, c, d, e, f }: Matrix = this): this {
    const determinant = a * d - b * c || NaN;
    this.a = d / determinant;
    this.b = -b / determinant;
    this.c = -c / determinant;
    this.d = a / determinant;
    this.e = (c * f - d * e) / determinant;
    this.f = (b * e - a * f) / determinant;
    return this;
  }

  /** Maps a point. The result is written to `out`, or else to a new point. */
  point({ x, y }: Readonly<Point>, out: Point = { x: 0, y: 0 }): Point {
    // Adding 0 turns -0 into 0.
    out.x = this.a * x + this.c * y + this.e + 0;
    out.y = this.b * x + this.d * y + this.f + 0;
    return out;
  }

  /** The smallest upright rectangle around the mapped `rect`. */
  bounds({ x, y, width, height }: Readonly<Rect>, out: Rect): Rect {
    const { a, b, c, d } = this;
    out.x = a * x + c * y + this.e + Math.min(0, a * width) + Math.min(0, c * height);
    out.y = b * x + d * y + this.f + Math.min(0, b * width) + Math.min(0, d * height);
    out.width = Math.abs(a * width) + Math.abs(c * height);
    out.height = Math.abs(b * width) + Math.abs(d * height);
    return out;
  }
}

/**
 * Sets `out` to the space of a box in `parent`, which may be `out` itself. With `moment` it is as a
 * picture shows it, and with `part` it maps the unit square to that rectangle of the box, whose
 * sides then count as 1.
 */
export function placeBox(
  out: Matrix,
  { a, b, c, d, e, f }: Matrix,
  box: Placement,
  moment?: Moment,
  part?: Readonly<Rect>,
): Matrix {
  const { scaleX, scaleY } = box;
  let { x, y, rotation } = box;
  if (moment && box.slides && box.step === moment.step && moment.rewind) {
    x -= (x - box.lastX) * moment.rewind;
    y -= (y - box.lastY) * moment.rewind;
    const turned = rotation - box.lastRotation;
    // The short way round, for an angle that has just wrapped.
    rotation -= (turned - Math.round(turned / TURN) * TURN) * moment.rewind;
  }
  let topX = a;
  let topY = b;
  let sideX = c;
  let sideY = d;
  if (rotation || scaleX !== 1 || scaleY !== 1) {
    // The sum of two angles: a notch, and a rest so small that its series ends early.
    const notch = Math.floor(rotation * (1 / NOTCH) + 0.5);
    const rest = rotation - notch * NOTCH;
    const restCosine = 1 - (rest * rest) / 2;
    const notchSine = SINES[notch & (NOTCHES - 1)]!;
    const notchCosine = SINES[(notch + NOTCHES / 4) & (NOTCHES - 1)]!;
    // The + tells V8 that both sides are numbers, or it would allocate the result.
    const cosine = moment ? notchCosine * restCosine - notchSine * rest : +cos(rotation);
    const sine = moment ? notchSine * restCosine + notchCosine * rest : +sin(rotation);
    const pivotX = box.pivotX * box.width;
    const pivotY = box.pivotY * box.height;
    x += pivotX - (pivotX * scaleX * cosine - pivotY * scaleY * sine);
    y += pivotY - (pivotX * scaleX * sine + pivotY * scaleY * cosine);
    topX = (a * cosine + c * sine) * scaleX;
    topY = (b * cosine + d * sine) * scaleX;
    sideX = (c * cosine - a * sine) * scaleY;
    sideY = (d * cosine - b * sine) * scaleY;
  }
  e += a * x + c * y;
  f += b * x + d * y;
  if (part) {
    topX *= box.width;
    topY *= box.width;
    sideX *= box.height;
    sideY *= box.height;
    e += topX * part.x + sideX * part.y;
    f += topY * part.x + sideY * part.y;
    topX *= part.width;
    topY *= part.width;
    sideX *= part.height;
    sideY *= part.height;
  }
  out.a = topX;
  out.b = topY;
  out.c = sideX;
  out.d = sideY;
  out.e = e;
  out.f = f;
  return out;
}

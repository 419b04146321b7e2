// Helpers for any `{ x, y }`. Like `contain`, those named by a verb change the caller's own object,
// so nothing is allocated.

import { atan2, cos, sin } from './trigonometry.js';
import type { Point } from './types.js';

/** The length of a vector. */
export function magnitude({ x, y }: Readonly<Point>): number {
  return Math.sqrt(x * x + y * y);
}

/** The distance between two points. An entity counts as its top left, so pass its `center`. */
export function distance(a: Readonly<Point>, b: Readonly<Point>): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return Math.sqrt(dx * dx + dy * dy);
}

/** The direction from one point to another, in radians: 0 is right and π/2 is down. */
export function angleTo(from: Readonly<Point>, to: Readonly<Point>): number {
  return atan2(to.y - from.y, to.x - from.x);
}

/** Scales `vector` in place to `length` (default 1) and returns it. A zero vector stays zero. */
export function normalize<T extends Point>(vector: T, length = 1): T {
  const present = magnitude(vector);
  if (present > 0) {
    vector.x = (vector.x / present) * length;
    vector.y = (vector.y / present) * length;
  }
  return vector;
}

/** Turns `vector` in place by `angle` radians, clockwise on screen, and returns it. */
export function rotateVector<T extends Point>(vector: T, angle: number): T {
  const { x, y } = vector;
  const cosine = cos(angle);
  const sine = sin(angle);
  vector.x = x * cosine - y * sine;
  vector.y = x * sine + y * cosine;
  return vector;
}

/**
 * Moves `point` straight toward `target` by at most `maxDistance`, and never past it. A negative
 * distance moves it away, unless the two are at the same place.
 *
 * @returns True when it has arrived.
 */
export function moveToward(point: Point, target: Readonly<Point>, maxDistance: number): boolean {
  const remaining = distance(point, target);
  if (remaining <= maxDistance || remaining === 0) {
    point.x = target.x;
    point.y = target.y;
    return true;
  }
  point.x += ((target.x - point.x) / remaining) * maxDistance;
  point.y += ((target.y - point.y) / remaining) * maxDistance;
  return false;
}

import { magnitude, type Point } from '../../core/geometry/index.js';

/** Makes a direction no longer than 1, in place. */
export function shorten(vector: Point): Point {
  const length = Math.max(1, magnitude(vector));
  vector.x /= length;
  vector.y /= length;
  return vector;
}

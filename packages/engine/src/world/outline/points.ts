import type { Point } from '../../core/geometry/index.js';
import { check, checkFinite } from '../../core/support/check.js';

/** Returns a copy, so that later changes to the game's own points do no harm. */
export function checkPoints(points: readonly Readonly<Point>[], closed: boolean): Point[] {
  const least = closed ? 3 : 2;
  const isLongEnough = Array.isArray(points) && points.length >= least;
  check(isLongEnough, 'points', `an array of ${least} or more { x, y }`, points);
  return points.map((point, i) => ({
    x: checkFinite(point?.x, `points[${i}].x`),
    y: checkFinite(point.y, `points[${i}].y`),
  }));
}

export function tracePoints(
  path: CanvasPath,
  points: readonly Readonly<Point>[],
  closed: boolean,
): void {
  path.moveTo(points[0]!.x, points[0]!.y);
  for (let i = 1; i < points.length; i++) path.lineTo(points[i]!.x, points[i]!.y);
  if (closed) path.closePath();
}

/** By the nonzero rule, as a canvas fills. */
export function containsPoint(
  points: readonly Readonly<Point>[],
  { x, y }: Readonly<Point>,
): boolean {
  let winding = 0;
  let from = points.at(-1)!;
  for (const to of points) {
    const side = (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
    if (from.y <= y && to.y > y && side > 0) winding++;
    if (from.y > y && to.y <= y && side < 0) winding--;
    from = to;
  }
  return winding !== 0;
}

import type { Point, Rect } from '../../../core/geometry/index.js';

/** The smallest upright rectangle around some points. */
export function boundsOf(points: readonly Point[]): Rect {
  let { x, y } = points[0] ?? { x: 0, y: 0 };
  let right = x;
  let bottom = y;
  for (const point of points) {
    x = Math.min(x, point.x);
    y = Math.min(y, point.y);
    right = Math.max(right, point.x);
    bottom = Math.max(bottom, point.y);
  }
  return { x, y, width: right - x, height: bottom - y };
}

export function cornersOf({ x, y, width, height }: Readonly<Rect>): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

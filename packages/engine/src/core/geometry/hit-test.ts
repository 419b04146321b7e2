// Overlap tests. None changes its arguments or allocates. Shapes that only touch do not overlap.

import { clamp } from './numbers.js';
import type { Circle, Point, Rect } from './types.js';

/** True when the two boxes overlap with some area. Boxes that only touch do not. */
export function hitTestRectangle(a: Readonly<Rect>, b: Readonly<Rect>): boolean {
  return (
    Math.max(a.x, b.x) < Math.min(a.x + a.width, b.x + b.width) &&
    Math.max(a.y, b.y) < Math.min(a.y + a.height, b.y + b.height)
  );
}

/** True when the two circles overlap. Circles that only touch do not. */
export function hitTestCircle(a: Readonly<Circle>, b: Readonly<Circle>): boolean {
  return isWithin(a.centerX - b.centerX, a.centerY - b.centerY, a.radius + b.radius);
}

/** True when the circle and the box overlap. If they only touch, they do not. */
export function hitTestCircleRectangle(circle: Readonly<Circle>, rect: Readonly<Rect>): boolean {
  const nearestX = clamp(circle.centerX, rect.x, rect.x + rect.width);
  const nearestY = clamp(circle.centerY, rect.y, rect.y + rect.height);
  return isWithin(circle.centerX - nearestX, circle.centerY - nearestY, circle.radius);
}

/** True in the box and on its left and top edges, so boxes side by side never share a point. */
export function isPointInRectangle({ x, y }: Readonly<Point>, rect: Readonly<Rect>): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/** True inside the circle, but not on its rim. */
export function isPointInCircle({ x, y }: Readonly<Point>, circle: Readonly<Circle>): boolean {
  return isWithin(x - circle.centerX, y - circle.centerY, circle.radius);
}

function isWithin(dx: number, dy: number, reach: number): boolean {
  return dx * dx + dy * dy < reach * reach;
}

// A game may turn a map that was loaded as nothing but upright boxes. Outlines were not fetched for
// it, and a step that waited for them would not replay, so its boxes collide as stacks of strips.

import type { Point, Rect } from '../../../core/geometry/index.js';
import { boundsOf } from '../format/bounds-of.js';
import type { Points } from './figures.js';

/** In pixels. No strip lies farther than this outside the shape. */
const THICKNESS = 0.25;
const MAX_STRIPS = 4096;

/** Upright boxes that cover a convex polygon. */
export function strips(points: Points): Rect[] {
  const { y, height } = boundsOf(points);
  const count = Math.min(Math.ceil(height / THICKNESS), MAX_STRIPS);
  return Array.from({ length: count }, (_, i) => {
    const top = y + (height * i) / count;
    const bottom = y + (height * (i + 1)) / count;
    const inside = points.filter((point) => point.y >= top && point.y <= bottom);
    return boundsOf([...inside, ...crossings(points, top), ...crossings(points, bottom)]);
  });
}

/** Where the polygon's sides cross a level line. */
function crossings(points: Points, y: number): Point[] {
  return points.flatMap((from, i) => {
    const to = points[(i + 1) % points.length]!;
    const share = (y - from.y) / (to.y - from.y);
    return share >= 0 && share <= 1 ? [{ x: from.x + (to.x - from.x) * share, y }] : [];
  });
}

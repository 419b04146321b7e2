// Boxes as four edges, indexed by side, so that one piece of code serves both axes. Helpers take
// whole boxes because a fraction that is passed to a function is allocated on the heap, and
// `allocation.slow.test.ts` allows a move no garbage.

import type { Point, Rect, Side } from '../../core/geometry/index.js';
import { check, checkFinite, checkNotNegative } from '../../core/support/check.js';

/** Left, top, right, bottom. An axis (0 for x, 1 for y) is also the index of its low side. */
export type Edges = [number, number, number, number];

export const SIDES: readonly Side[] = ['left', 'top', 'right', 'bottom'];
export const NO_SIDE = -1;
export const TOP = 1;
export const BOTTOM = 3;

/** Edges this close, in pixels, are flush: what parts them is rounding. */
export const TOLERANCE = 5e-10;
/** Rounding grows with the coordinates. This is about 16 units in the last place. */
export const RELATIVE_TOLERANCE = 4e-15;

/** Starts as NaN, which makes JavaScript engines store plain doubles from the outset. */
export const createEdges = (): Edges => [NaN, NaN, NaN, NaN];

export const axisOf = (side: number): number => side & 1;
export const opposite = (side: number): number => side ^ 2;
/** 1 for the right and the bottom, -1 for the left and the top. */
export const outward = (side: number): number => (side & 2) - 1;

/** The normal of a surface that faces `side`. */
export function normalAgainst(side: number): Point {
  return axisOf(side) ? { x: 0, y: -outward(side) } : { x: -outward(side), y: 0 };
}

/** Whether `side` of `a` is past the facing side of `b` (1), flush with it (0) or short (-1). */
export function compare(a: Edges, b: Edges, side: number): number {
  const face = b[opposite(side)]!;
  const depth = (a[side]! - face) * outward(side);
  if (Math.abs(depth) <= TOLERANCE + Math.abs(face) * RELATIVE_TOLERANCE) return 0;
  return depth > 0 ? 1 : -1;
}

export function overlapsOn(a: Edges, b: Edges, axis: number): boolean {
  return compare(a, b, axis) > 0 && compare(a, b, axis + 2) > 0;
}

export function overlaps(a: Edges, b: Edges): boolean {
  // Most pairs are settled without the tolerance, which keeps a heap of boxes cheap.
  const depth = Math.min(a[2] - b[0], b[2] - a[0], a[3] - b[1], b[3] - a[1]);
  if (depth <= 0 || depth > 1) return depth > 0;
  return overlapsOn(a, b, 0) && overlapsOn(a, b, 1);
}

/** Whether `side` of `a` lies against `b`, by more than a corner. */
export function restsAgainst(a: Edges, b: Edges, side: number): boolean {
  return compare(a, b, side) === 0 && overlapsOn(a, b, 1 - axisOf(side));
}

/** The side of `a` on `axis` that is least far into `b`. */
export function shallowSide(a: Edges, b: Edges, axis: number): number {
  return a[axis + 2]! - b[axis]! <= b[axis + 2]! - a[axis]! ? axis + 2 : axis;
}

/** The side of `a` that is least far into `b`. Ties go to the bottom, then the right. */
export function shallowestSide(a: Edges, b: Edges): number {
  const depthX = Math.min(a[2] - b[0], b[2] - a[0]);
  const depthY = Math.min(a[3] - b[1], b[3] - a[1]);
  return shallowSide(a, b, depthX < depthY ? 0 : 1);
}

export function copyEdges(to: Edges, from: Edges): void {
  for (let side = 0; side < 4; side++) to[side] = from[side]!;
}

export function checkIsBox(box: Readonly<Rect>, name: string): void {
  check(typeof box === 'object' && box, name, 'an object with x, y, width and height', box);
}

export function checkRect(rect: Readonly<Rect>, name: string): void {
  checkIsBox(rect, name);
  const { x, y, width, height } = rect;
  checkFinite(x, `${name}.x`);
  checkFinite(y, `${name}.y`);
  checkNotNegative(width, `${name}.width`);
  checkNotNegative(height, `${name}.height`);
  checkFinite(x + width, `${name}.x + width`);
  checkFinite(y + height, `${name}.y + height`);
}

// Each changes a rectangle in place, so that a steady frame allocates nothing.

import type { Rect } from '../../core/geometry/index.js';

export function copyRect(from: Readonly<Rect>, out: Rect): Rect {
  out.x = from.x;
  out.y = from.y;
  out.width = from.width;
  out.height = from.height;
  return out;
}

/** Moves each side outward. */
export function grow(rect: Rect, by: number): Rect {
  rect.x -= by;
  rect.y -= by;
  rect.width += by * 2;
  rect.height += by * 2;
  return rect;
}

/** Cuts `rect` down to what it shares with `other`. False if that is nothing. */
export function intersect(rect: Rect, other: Readonly<Rect>): boolean {
  const right = Math.min(rect.x + rect.width, other.x + other.width);
  const bottom = Math.min(rect.y + rect.height, other.y + other.height);
  rect.x = Math.max(rect.x, other.x);
  rect.y = Math.max(rect.y, other.y);
  rect.width = right - rect.x;
  rect.height = bottom - rect.y;
  return rect.width > 0 && rect.height > 0;
}

/** Widens `rect` to hold `other` too. */
export function unite(rect: Rect, other: Readonly<Rect>): Rect {
  const right = Math.max(rect.x + rect.width, other.x + other.width);
  const bottom = Math.max(rect.y + rect.height, other.y + other.height);
  rect.x = Math.min(rect.x, other.x);
  rect.y = Math.min(rect.y, other.y);
  rect.width = right - rect.x;
  rect.height = bottom - rect.y;
  return rect;
}

/** Widens it to whole pixels. */
export function roundOut(rect: Rect): Rect {
  const { x, y, width, height } = rect;
  rect.x = Math.floor(x);
  rect.y = Math.floor(y);
  rect.width = Math.ceil(x + width) - rect.x;
  rect.height = Math.ceil(y + height) - rect.y;
  return rect;
}

import type { Rect, Side } from './types.js';

/**
 * Keeps `sprite` between four walls. Here `container.width` and `container.height` are the
 * **coordinates of the right and bottom walls**, not sizes, as in the Learning Pixi tutorial.
 * For a true rectangle, use {@link keepInside}.
 *
 * Checks left, top, right and bottom in that order. Resting exactly on a wall is no hit.
 *
 * @returns The last wall that moved the sprite, or `undefined`.
 */
export function contain(sprite: Rect, container: Readonly<Rect>): Side | undefined {
  return keepBetween(sprite, container, container.width, container.height);
}

/**
 * Keeps `sprite` inside `rect`, whose right edge is `x + width`.
 *
 * Checks left, top, right and bottom in that order. Resting exactly on an edge is no hit.
 *
 * @returns The last edge that moved the sprite, or `undefined`.
 */
export function keepInside(sprite: Rect, rect: Readonly<Rect>): Side | undefined {
  return keepBetween(sprite, rect, rect.x + rect.width, rect.y + rect.height);
}

function keepBetween(
  sprite: Rect,
  { x: left, y: top }: Readonly<Rect>,
  right: number,
  bottom: number,
): Side | undefined {
  let side: Side | undefined;
  if (sprite.x < left) {
    sprite.x = left;
    side = 'left';
  }
  if (sprite.y < top) {
    sprite.y = top;
    side = 'top';
  }
  if (isPast(sprite.x, sprite.width, right)) {
    sprite.x = right - sprite.width;
    side = 'right';
  }
  if (isPast(sprite.y, sprite.height, bottom)) {
    sprite.y = bottom - sprite.height;
    side = 'bottom';
  }
  return side;
}

/** Rounding can make either comparison hold alone for a sprite that rests on the wall. */
function isPast(start: number, size: number, wall: number): boolean {
  return start + size > wall && start > wall - size;
}

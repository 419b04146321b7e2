// What a kind of entity with a `paint` of its own can tell of where that draws.

import type { Point, Rect } from '../../core/geometry/index.js';

export const INK = /* @__PURE__ */ Symbol('ink');
export const COVERS = /* @__PURE__ */ Symbol('covers');

export interface Inked {
  /** A rectangle of local space that holds all that it paints. */
  [INK]?(): Readonly<Rect>;
  /** Whether it paints a local point. The answer is the same on every machine. */
  [COVERS]?(local: Readonly<Point>): boolean;
}

/** Nothing, unless the class whose `paint` it uses tells: a subclass may paint anywhere. */
export function inkOf(entity: Inked): Readonly<Rect> | undefined {
  for (let owner = entity; owner[INK]; owner = Object.getPrototypeOf(owner) as Inked) {
    if (Object.hasOwn(owner, INK)) return entity[INK]!();
    if (Object.hasOwn(owner, 'paint')) break;
  }
  return undefined;
}

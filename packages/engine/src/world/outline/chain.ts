import {
  FORM,
  convexParts,
  createSolver,
  mix,
  type Convex,
  type Form,
} from '../collision/seams.js';
import type { Point } from '../../core/geometry/index.js';
import type { Outline } from '../../core/geometry/index.js';
import { checkPoints, containsPoint, tracePoints } from './points.js';

function formOfChain(corners: readonly Point[], closed: boolean): Form {
  const all = (closed ? [...corners, corners[0]!] : corners).flatMap(({ x, y }) => [x, y]);
  const low = [Infinity, Infinity];
  const high = [-Infinity, -Infinity];
  all.forEach((value, i) => {
    low[i & 1] = Math.min(low[i & 1]!, value);
    high[i & 1] = Math.max(high[i & 1]!, value);
  });
  const points = Float64Array.from(all, (value, i) => value - low[i & 1]!);
  // Most chains are terrain, and never need them.
  let parts: Convex[] | undefined;
  return {
    radius: 0,
    points,
    closed,
    hash: all.reduce((hash, value) => mix(hash, (value * 256) | 0), 1),
    fit(offset, size) {
      for (let axis = 0; axis < 2; axis++) {
        offset[axis]! += low[axis]!;
        size[axis] = high[axis]! - low[axis]!;
      }
    },
    parts: () => (parts ??= convexParts(points, closed)),
    createSolver,
  };
}

/** Points that are joined by straight lines. */
class Chain implements Outline {
  declare readonly [FORM]: Form;
  readonly #points: readonly Point[];
  readonly #closed: boolean;

  constructor(points: readonly Readonly<Point>[], closed: boolean) {
    this.#points = checkPoints(points, closed);
    this.#closed = closed;
    this[FORM] = formOfChain(this.#points, closed);
  }

  contains(point: Readonly<Point>): boolean {
    return this.#closed && containsPoint(this.#points, point);
  }

  trace(path: CanvasPath): void {
    tracePoints(path, this.#points, this.#closed);
  }
}

/** A closed shape, concave or not. `points` are pixels from the box's top left, in either order. */
export function polygon(points: readonly Readonly<Point>[]): Outline {
  return new Chain(points, true);
}

/** An open line, which has no inside. `points` are pixels from the box's top left. */
export function polyline(points: readonly Readonly<Point>[]): Outline {
  return new Chain(points, false);
}

// How shapes and walkers plug into a world. Each brings its own code, and the world knows only
// these types, so a game of boxes ships none of it.

import type { Point } from '../../core/geometry/index.js';
import type { Outline } from '../../core/geometry/index.js';
import { check } from '../../core/support/check.js';
import type { Body } from './body.js';
import type { Edges } from './edges.js';
import type { Convex } from './shapes/convex.js';
import type { Space } from './space.js';

export const FORM = /* @__PURE__ */ Symbol('form');
export const WALK = /* @__PURE__ */ Symbol('walk');

/** An outline as collision sees it: the box around it with rounded corners, or a chain in that box. */
export interface Form {
  /** Of the corners. No more than half the box's shorter side counts. */
  readonly radius: number;
  /** x and y by turns, from the top left of the box around them. A closed chain ends as it began. */
  readonly points: Float64Array | undefined;
  readonly closed: boolean;
  readonly hash: number;
  /** Turns the offset and size of a hit box into those of the box around the shape. */
  fit(offset: number[], size: number[]): void;
  /** What a chain moves as. */
  parts?(): readonly Convex[];
  createSolver(space: Space): Solver;
}

export function formOf(shape: Outline): Form {
  const form = (shape as { [FORM]?: Form })[FORM];
  check(form, 'shape', 'an outline, such as circle()', shape);
  return form;
}

/** When, from 0 to 1, and through which surface a ray enters. */
export interface RayEntry {
  time: number;
  normal: Point;
}

/** Does for shapes what the world's own code does for boxes. */
export interface Solver {
  move(body: Body, distance: readonly number[], dropThrough: boolean): void;
  solidAgainst(body: Body, edges: Edges, side: number): Body | undefined;
  overlaps(area: Edges, body: Body): boolean;
  holds(point: Edges, body: Body): boolean;
  entry(from: Edges, to: Edges, body: Body): RayEntry | undefined;
  /**
   * The box of `other`, shifted along the axis of `side` so that the boxes touch just when the
   * shapes do, for a `body` that sets out from `start`. It lasts until the next call.
   */
  facing(body: Body, start: Edges, other: Body, side: number): Edges;
  /** The same for the box of `body`, as `other` feels it. */
  pushing(body: Body, start: Edges, other: Body, side: number): Edges;
  /**
   * How far `body` goes across the axis of `side` for each pixel along it, when it follows the face
   * of `other` that it meets from `start`. It is 0 for a face that is square to the way.
   */
  slant(body: Body, start: Edges, other: Body, side: number): number;
  /** Whether what `slant` last met is a sharp corner, against a round mover. */
  metCorner(): boolean;
}

/** A way to walk, for `world.move`. Make one with `walker`. Any number of characters can share it. */
export interface Walker {
  /** The steepest ground that it stands on, in radians. */
  readonly maxSlope: number;
  /** The highest step that it walks up, in pixels. */
  readonly stepHeight: number;
  /** The deepest step that it walks down without falling, in pixels. */
  readonly snap: number;
  /** @internal */
  [WALK](space: Space, body: Body, distance: readonly number[], dropThrough: boolean): void;
}

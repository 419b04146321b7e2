// All that a world does with shapes. The first shape that a world meets brings it along.

import type { Body } from '../body.js';
import { axisOf, copyEdges, createEdges, opposite, outward, type Edges } from '../edges.js';
import type { RayEntry, Solver } from '../form.js';
import type { Space } from '../space.js';
import type { Crowd } from './crowd.js';
import { Escape } from './escape.js';
import { Gauge } from './gauge.js';
import { UPRIGHT } from './hit.js';
import { slide } from './slider.js';
import { Support } from './support.js';
import { Traveler } from './traveler.js';
import type { Walking } from './walking.js';

export class ShapeSolver implements Solver {
  readonly traveler: Traveler;
  readonly escape: Escape;
  readonly support: Support;
  /** Made by the first walker. */
  walking: Walking | undefined;
  /** Made by the first `separate`. */
  crowd: Crowd | undefined;
  /** Not the traveler's, since a filter may make a query in the middle of a move. */
  readonly #gauge = new Gauge();
  readonly #far = createEdges();
  readonly #shifted = createEdges();

  constructor(space: Space) {
    this.traveler = new Traveler(space);
    this.escape = new Escape(this.traveler);
    this.support = new Support(space);
  }

  move(body: Body, distance: readonly number[], dropThrough: boolean): void {
    this.traveler.begin(body, distance, dropThrough, UPRIGHT);
    slide(this.traveler, this.escape, distance);
    this.traveler.end();
  }

  solidAgainst(body: Body, edges: Edges, side: number): Body | undefined {
    this.support.find(body, edges, side, body.memory?.stance ?? UPRIGHT, false);
    return this.support.hit.body;
  }

  overlaps(area: Edges, body: Body): boolean {
    this.#gauge.aim(undefined, area, area);
    return this.#gauge.locate(body);
  }

  holds(point: Edges, body: Body): boolean {
    return this.overlaps(point, body) && this.#gauge.isBuried;
  }

  entry(from: Edges, to: Edges, body: Body): RayEntry | undefined {
    const gauge = this.#gauge;
    gauge.aim(undefined, from, to);
    if (gauge.locate(body)) return undefined;
    const isHit = gauge.cast(false, true);
    const { time, normal } = gauge.first;
    // Adding 0 turns -0 into 0.
    return isHit ? { time, normal: { x: normal[0]! + 0, y: normal[1]! + 0 } } : undefined;
  }

  facing(body: Body, start: Edges, other: Body, side: number): Edges {
    if (!body.form && !other.form) return other.edges;
    const gauge = this.#gauge;
    const shifted = this.#shifted;
    const axis = axisOf(side);
    const reach = (other.edges[side]! - start[opposite(side)]!) * outward(side) + 1;
    // A platform's chain may be long, so the other is moved against its lines.
    const isReversed = !!body.form?.points && (body.platform || !other.form?.points);
    const from = isReversed ? other.edges : start;
    const far = this.#far;
    copyEdges(far, from);
    far[axis]! += reach * outward(isReversed ? opposite(side) : side);
    far[axis + 2]! += reach * outward(isReversed ? opposite(side) : side);
    gauge.aim((isReversed ? other : body).form, from, far);
    const solid = isReversed ? body : other;
    const isInside = gauge.locate(solid, isReversed ? start : other.edges);

    copyEdges(shifted, other.edges);
    if (reach > 0 && (solid.oneWay || !isInside) && gauge.cast(solid.oneWay)) {
      const shift =
        start[side]! + reach * gauge.first.time * outward(side) - other.edges[opposite(side)]!;
      // Where the boxes themselves touch, they stay exact.
      if (Math.abs(shift) > gauge.tolerance / 2) this.#shift(axis, shift);
    } else {
      // They never meet, so it goes beside the path.
      shifted[1 - axis] = shifted[3 - axis] = start[3 - axis]! + 1;
    }
    return shifted;
  }

  pushing(body: Body, start: Edges, other: Body, side: number): Edges {
    if (!body.form && !other.form) return body.edges;
    const axis = axisOf(side);
    const shift = other.edges[axis]! - this.facing(body, start, other, side)[axis]!;
    copyEdges(this.#shifted, body.edges);
    this.#shift(axis, shift);
    return this.#shifted;
  }

  slant(body: Body, start: Edges, other: Body, side: number): number {
    if (!body.form && !other.form) return 0;
    const axis = axisOf(side);
    const { normal } = this.#gauge.first;
    normal[0] = normal[1] = 0;
    this.facing(body, start, other, side);
    return normal[1 - axis] ? (-normal[axis]! / normal[1 - axis]!) * outward(side) : 0;
  }

  metCorner(): boolean {
    return this.#gauge.first.cornerHeight < Infinity;
  }

  #shift(axis: number, by: number): void {
    this.#shifted[axis]! += by;
    this.#shifted[axis + 2]! += by;
  }
}

export function createSolver(space: Space): Solver {
  return new ShapeSolver(space);
}

/** The solver of `space`, which it is given if it has met no shape yet. */
export function solverOf(space: Space): ShapeSolver {
  return (space.solver ??= createSolver(space)) as ShapeSolver;
}

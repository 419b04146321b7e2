// The geometry of one box on a straight path. It keeps the goal and not the distance left, so an
// axis that nothing blocks ends exactly where a free move would.

import { checkFinite } from '../../core/support/check.js';
import type { Body } from './body.js';
import {
  NO_SIDE,
  RELATIVE_TOLERANCE,
  TOLERANCE,
  axisOf,
  compare,
  createEdges,
  opposite,
  outward,
  overlapsOn,
} from './edges.js';
import type { Edges } from './edges.js';
import { Pose } from './pose.js';

export class Sweep extends Pose {
  /** The hit box now, and at the goal. */
  readonly from = createEdges();
  readonly to = createEdges();
  /** By axis: the position that it is heading for. */
  readonly goal = [NaN, NaN];
  /** By axis: the side that leads. */
  readonly leading = [NO_SIDE, NO_SIDE];
  /** The fraction of the way at which the last `meet` touched. */
  time = 0;
  /** Orders hits: as `time`, but a bare corner yields to a face, or joins would catch the mover. */
  rank = 0;

  readonly #atTouch = createEdges();

  /** Starts at rest where the box of `body` is. */
  load(body: Body): void {
    this.read(body);
    this.halt(0);
    this.halt(1);
  }

  /** Sets out to go `distance` on each axis. */
  aim(distance: readonly number[]): void {
    for (let axis = 0; axis < 2; axis++) {
      const travel = distance[axis]!;
      this.goal[axis] = this.position[axis]! + travel;
      if (!Number.isFinite(this.goal[axis])) checkFinite(this.goal[axis]!, 'The end of a move');
      this.leading[axis] = travel === 0 ? NO_SIDE : travel > 0 ? axis + 2 : axis;
      this.updateEdges(axis);
    }
  }

  /** Sets out along one axis for the place where `side` lies against `other`. */
  aimAgainst(other: Edges, side: number): void {
    const axis = axisOf(side);
    this.#putAgainst(this.goal, other, side);
    this.leading[axis] = this.goal[axis]! > this.position[axis]! ? axis + 2 : axis;
  }

  /** Goes along one axis to the place where `side` lies against `other`. */
  restAgainst(other: Edges, side: number): void {
    this.#putAgainst(this.position, other, side);
  }

  halt(axis: number): void {
    this.goal[axis] = this.position[axis]!;
    this.leading[axis] = NO_SIDE;
    this.updateEdges(axis);
  }

  /** Turns back on one axis, with the distance that was left. */
  reflect(axis: number): void {
    this.goal[axis] = this.position[axis]! - (this.goal[axis]! - this.position[axis]!);
    this.leading[axis] = opposite(this.leading[axis]!);
    this.updateEdges(axis);
  }

  /** Goes as far as `other`, which `meet` has just found to touch `side`. */
  advanceTo(other: Edges, side: number): void {
    const across = 1 - axisOf(side);
    this.position[across]! += (this.goal[across]! - this.position[across]!) * this.time;
    this.updateEdges(across);
    this.restAgainst(other, side);
  }

  arrive(): void {
    for (let axis = 0; axis < 2; axis++) {
      this.position[axis] = this.goal[axis]!;
      this.halt(axis);
    }
  }

  /** The side that runs into `other` on the way, or `NO_SIDE`. Sets `time` and `rank`. */
  meet(other: Edges): number {
    const { from, to } = this;
    // Vertical first, so that a box that comes down exactly on a corner lands.
    for (let axis = 1; axis >= 0; axis--) {
      const side = this.leading[axis]!;
      if (side === NO_SIDE) continue;
      const face = other[opposite(side)]!;
      if ((to[side]! - face) * outward(side) <= 0) continue;
      const start = compare(from, other, side);
      if (start > 0) continue;

      const travel = to[side]! - from[side]!;
      this.rank = this.time = start === 0 ? 0 : (face - from[side]!) / travel;
      const across = 1 - axis;
      const drift = this.goal[across]! - this.position[across]!;
      this.#atTouch[across] = from[across]! + drift * this.time;
      this.#atTouch[across + 2] = from[across + 2]! + drift * this.time;
      if (overlapsOn(this.#atTouch, other, across)) return side;

      const corner = this.leading[across]!;
      if (corner === NO_SIDE || compare(this.#atTouch, other, corner) !== 0) continue;
      if (compare(to, other, corner) <= 0) continue;
      const tolerance = TOLERANCE + Math.abs(face) * RELATIVE_TOLERANCE;
      this.rank += tolerance / 2 / Math.max(Math.abs(travel), Math.abs(drift));
      return side;
    }
    return NO_SIDE;
  }

  /** Brings `from` and `to` into line with `position` and `goal`. */
  updateEdges(axis: number): void {
    this.project(this.from, this.position, axis);
    this.project(this.to, this.goal, axis);
  }

  #putAgainst(place: number[], other: Edges, side: number): void {
    const axis = axisOf(side);
    const face = other[opposite(side)]!;
    const offset = this.offset[axis]!;
    const size = side === axis ? 0 : this.size[axis]!;
    let value = face - size - offset;
    // With fractions, adding the size back can land just inside, where hit tests would see it.
    let step = (Math.max(Math.abs(face), Math.abs(offset), size) * Number.EPSILON) / 4;
    for (; (value + offset + size - face) * outward(side) > 0; step *= 2) {
      value -= Math.max(step, Number.MIN_VALUE) * outward(side);
    }
    place[axis] = value;
    this.updateEdges(axis);
  }
}

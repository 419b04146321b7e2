// The move of a box among boxes: get out of any solid, then travel in straight legs, one for each thing hit.

import { BodyList } from './body.js';
import type { Body } from './body.js';
import type { ContactLog } from './contact-log.js';
import {
  NO_SIDE,
  axisOf,
  opposite,
  outward,
  overlaps,
  restsAgainst,
  shallowSide,
  shallowestSide,
} from './edges.js';
import type { Space } from './space.js';
import type { Sweep } from './sweep.js';

/** A slide takes three legs at most. A ball between two walls would take any number. */
export const MAX_LEGS = 32;
const MAX_ESCAPES = 8;

export class Mover {
  readonly #space: Space;
  readonly #log: ContactLog;
  readonly #sweep: Sweep;
  /** The triggers on the present leg, each with its time. */
  readonly #triggers = new BodyList();
  #dropThrough = false;

  constructor(space: Space) {
    this.#space = space;
    this.#log = space.log;
    this.#sweep = space.sweep;
  }

  /** Returns false, and leaves the box where it was, if the move came near a shape. */
  move(body: Body, distance: readonly number[], dropThrough: boolean): boolean {
    this.#dropThrough = dropThrough;
    const space = this.#space;
    const sweep = this.#sweep;
    space.metShape = false;
    sweep.read(body);
    sweep.aim(distance);
    space.passages.begin(body, sweep.from, distance);
    for (let leg = 0; leg < MAX_LEGS; leg++) {
      let near = space.search(sweep.from, sweep.to, body);
      if (leg === 0 && !space.metShape && this.#deepestSolid(body, near)) {
        this.#escape(body, near);
        space.giveBack(near);
        sweep.aim(distance);
        near = space.search(sweep.from, sweep.to, body);
      }
      const arrived = space.metShape || this.#travel(body, near);
      space.giveBack(near);
      if (arrived) break;
    }
    if (space.metShape) return false;
    space.store(body);
    return true;
  }

  /** Goes to the goal and returns true, or goes to the first solid and responds to it. */
  #travel(body: Body, near: BodyList): boolean {
    const solid = this.#firstSolid(body, near);
    const sweep = this.#sweep;
    if (this.#triggers.count > 0) this.#reportTriggers(solid);
    if (!solid) {
      // Less than `arrive` does, but all that `store` needs.
      sweep.position[0] = sweep.goal[0]!;
      sweep.position[1] = sweep.goal[1]!;
      return true;
    }

    const side = sweep.meet(solid.edges);
    const axis = axisOf(side);
    const response = body.responseTo(solid, side) ?? 'slide';
    sweep.advanceTo(solid.edges, side);
    this.#log.add(solid, response, side);
    this.#reportNeighbors(body, near, side);
    if (response === 'bounce') sweep.reflect(axis);
    else sweep.halt(axis);
    if (response === 'stop') {
      // It still leads with that side, so one more leg undoes any rounding into a second solid.
      sweep.goal[1 - axis] = sweep.position[1 - axis]!;
      sweep.updateEdges(1 - axis);
    }
    return false;
  }

  /** The first solid on the way. Also lists the triggers. */
  #firstSolid(body: Body, near: BodyList): Body | undefined {
    const sweep = this.#sweep;
    const triggers = this.#triggers;
    triggers.count = 0;
    let first: Body | undefined;
    let firstRank = Infinity;
    for (let i = 0; i < near.count; i++) {
      const other = near.bodies[i]!;
      if (other.oneWay && this.#dropThrough) continue;
      const inside = overlaps(sweep.from, other.edges);
      const side = inside ? NO_SIDE : sweep.meet(other.edges);
      if (!inside && side === NO_SIDE) continue;
      const response = body.responseTo(other, side);
      if (!inside && (response ?? 'trigger') === 'trigger')
        this.#space.passages.enter(body, other, side);
      if (response === 'trigger') {
        triggers.values[triggers.count] = inside ? -1 : sweep.time;
        triggers.add(other);
      } else if (response && !inside) {
        if (sweep.rank > firstRank || (sweep.rank === firstRank && other.order > first!.order))
          continue;
        first = other;
        firstRank = sweep.rank;
      }
    }
    return first;
  }

  #reportTriggers(solid: Body | undefined): void {
    const sweep = this.#sweep;
    const triggers = this.#triggers;
    if (solid) sweep.meet(solid.edges);
    const end = solid ? sweep.time : Infinity;
    triggers.sort();
    for (let i = 0; i < triggers.count && triggers.values[i]! < end; i++) {
      const other = triggers.bodies[i]!;
      const inside = triggers.values[i]! < 0;
      const side = inside ? shallowestSide(sweep.from, other.edges) : sweep.meet(other.edges);
      this.#log.add(other, 'trigger', side);
    }
  }

  /** Reports every solid that `side` has come to lie against, such as both tiles under a foot. */
  #reportNeighbors(body: Body, near: BodyList, side: number): void {
    const sweep = this.#sweep;
    near.sortByOrder();
    for (let i = 0; i < near.count; i++) {
      const other = near.bodies[i]!;
      if (other.oneWay && this.#dropThrough) continue;
      if (!restsAgainst(sweep.from, other.edges, side)) continue;
      const response = body.responseTo(other, side);
      if (!response || response === 'trigger') continue;
      this.#log.add(other, response, side);
      const depth = (sweep.from[side]! - other.edges[opposite(side)]!) * outward(side);
      if (depth > 0) sweep.restAgainst(other.edges, side);
    }
  }

  #isStuckIn(body: Body, other: Body): boolean {
    const isInside = overlaps(this.#sweep.from, other.edges);
    return isInside && body.isBlockedBy(other, NO_SIDE) && !this.#space.passages.excuses(other);
  }

  /** The solid that shares the most area with the mover. */
  #deepestSolid(body: Body, near: BodyList): Body | undefined {
    const { from } = this.#sweep;
    let deepest: Body | undefined;
    let mostArea = -Infinity;
    for (let i = 0; i < near.count; i++) {
      const other = near.bodies[i]!;
      const { edges } = other;
      const area =
        (Math.min(from[2], edges[2]) - Math.max(from[0], edges[0])) *
        (Math.min(from[3], edges[3]) - Math.max(from[1], edges[1]));
      if (area < mostArea || (area === mostArea && deepest && other.order > deepest.order))
        continue;
      // Last, since it costs most, and in a heap few get this far.
      if (!this.#isStuckIn(body, other)) continue;
      deepest = other;
      mostArea = area;
    }
    return deepest;
  }

  /** Reports the solids that the mover is in, and leaves them by the shortest ways that are free. */
  #escape(body: Body, near: BodyList): void {
    const { from } = this.#sweep;
    near.sortByOrder();
    for (let i = 0; i < near.count; i++) {
      const other = near.bodies[i]!;
      if (this.#isStuckIn(body, other)) {
        this.#log.add(other, 'overlap', shallowestSide(from, other.edges));
      }
    }
    for (let i = 0; i < MAX_ESCAPES; i++) {
      const solid = this.#deepestSolid(body, near);
      if (!solid) return;
      const side = shallowestSide(from, solid.edges);
      if (this.#leave(body, solid, side)) continue;
      // The other axis, but no farther than its own size: a crushed box must not leap away.
      const axis = 1 - axisOf(side);
      const second = shallowSide(from, solid.edges, axis);
      const depth = Math.abs(from[second]! - solid.edges[opposite(second)]!);
      if (depth > from[axis + 2]! - from[axis]! || !this.#leave(body, solid, second)) return;
    }
  }

  /** Backs out until `side` lies against `solid`, unless another solid is in the way. */
  #leave(body: Body, solid: Body, side: number): boolean {
    const sweep = this.#sweep;
    sweep.halt(0);
    sweep.halt(1);
    sweep.aimAgainst(solid.edges, side);
    const near = this.#space.search(sweep.from, sweep.to, body);
    const free = !this.#firstSolid(body, near);
    this.#space.giveBack(near);
    if (free) sweep.arrive();
    return free;
  }
}

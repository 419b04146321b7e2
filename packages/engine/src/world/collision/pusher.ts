// A platform's move, along x and then y. The platform goes where it is told. What stood on it
// follows and what was in its way is pushed, and each of those does the same to its own neighbors.

import type { Body, BodyList } from './body.js';
import type { ContactLog } from './contact-log.js';
import {
  BOTTOM,
  TOP,
  NO_SIDE,
  axisOf,
  compare,
  copyEdges,
  createEdges,
  opposite,
  outward,
  overlapsOn,
  restsAgainst,
} from './edges.js';
import type { Edges } from './edges.js';
import type { Space } from './space.js';
import type { Sweep } from './sweep.js';

/** Boxes in one row or stack. Each takes room on the call stack, so the next counts as a wall. */
const MAX_CHAIN = 1000;

export class Pusher {
  readonly #space: Space;
  readonly #log: ContactLog;
  readonly #sweep: Sweep;
  readonly #distance = [NaN, NaN];
  /** Where each body of the present chain of pushes set out from. */
  readonly #starts: Edges[] = [];
  #platform: Body | undefined;
  /** The side that leads in the present pass. */
  #side = 0;
  #passId = 0;

  constructor(space: Space) {
    this.#space = space;
    this.#log = space.log;
    this.#sweep = space.sweep;
  }

  move(platform: Body, distance: readonly number[]): void {
    this.#platform = platform;
    this.#space.refresh(platform);
    for (let axis = 0; axis < 2; axis++) {
      if (distance[axis] === 0) continue;
      this.#passId++;
      this.#side = distance[axis]! > 0 ? axis + 2 : axis;
      this.#distance[axis] = distance[axis]!;
      this.#distance[1 - axis] = 0;
      this.#sweep.load(platform);
      this.#sweep.aim(this.#distance);
      this.#shift(platform, 0, !platform.oneWay);
    }
  }

  /**
   * Takes `body` toward the goal of the sweep. `forced` says that the platform itself is behind the
   * push, so that what cannot give way is crushed.
   */
  #shift(body: Body, depth: number, forced: boolean): void {
    const space = this.#space;
    const sweep = this.#sweep;
    copyEdges((this.#starts[depth] ??= createEdges()), body.edges);
    const near = space.search(sweep.from, sweep.to, body);
    near.sortByOrder();
    const riders = this.#findRiders(body, near);
    if (depth > 0) this.#stopAtWalls(body, near, depth < MAX_CHAIN);
    sweep.arrive();
    this.#store(body);

    body.notes.pushingIn = this.#passId;
    if (depth < MAX_CHAIN) {
      this.#pushAhead(body, near, depth, forced);
      this.#carry(body, riders, depth);
    }
    body.notes.pushingIn = 0;
    space.giveBack(riders);
    space.giveBack(near);
  }

  /** Pushes what `body` has run into, nearest first. Only the platform goes on past a jam. */
  #pushAhead(body: Body, near: BodyList, depth: number, forced: boolean): void {
    const sweep = this.#sweep;
    const side = this.#side;
    const start = this.#starts[depth]!;
    for (let i = 0; i < near.count; i++) {
      near.values[i] = near.bodies[i]!.edges[opposite(side)]! * outward(side);
    }
    near.sort();
    for (let i = 0; i < near.count; i++) {
      const other = near.bodies[i]!;
      if (other.notes.pushingIn === this.#passId || !this.#hasRunInto(body, start, other)) continue;
      const wasAhead = compare(start, this.#facing(body, start, other, side), side) <= 0;
      if (!wasAhead || !this.#canPush(body, other)) continue;
      // A jammed heap is tried once, not by every route through it.
      if (other.notes.jammedIn !== this.#passId) {
        sweep.load(other);
        const front = this.#space.solver?.pushing(body, start, other, side) ?? body.edges;
        sweep.aimAgainst(front, opposite(side));
        this.#shift(other, depth + 1, forced);
      }
      this.#log.add(other, 'push', side);
      if (!this.#hasRunInto(body, start, other)) continue;
      other.notes.jammedIn = this.#passId;
      if (forced) this.#log.add(other, 'crush', side);
      if (depth === 0) continue;
      sweep.load(body);
      sweep.restAgainst(this.#facing(body, start, other, side), side);
      this.#store(body);
    }
  }

  /** Its entity's children go with it, and what is pushed next must meet them where they now are. */
  #store(body: Body): void {
    this.#space.store(body);
    this.#space.catchUp();
  }

  /** The box that `other` amounts to for `body`, when that sets out from `start` toward `side`. */
  #facing(body: Body, start: Edges, other: Body, side: number): Edges {
    return this.#space.solver?.facing(body, start, other, side) ?? other.edges;
  }

  #hasRunInto(body: Body, start: Edges, other: Body): boolean {
    const side = this.#side;
    const edges = this.#facing(body, start, other, side);
    return compare(body.edges, edges, side) > 0 && overlapsOn(body.edges, edges, 1 - axisOf(side));
  }

  #standsOn(rider: Body, ground: Body): boolean {
    return restsAgainst(rider.edges, this.#facing(rider, rider.edges, ground, BOTTOM), BOTTOM);
  }

  #canPush(body: Body, other: Body): boolean {
    return this.#canShift(body, other) && other.isBlockedBy(body, opposite(this.#side));
  }

  /** A descendant has come along already, and must not be moved twice. */
  #canShift(body: Body, other: Body): boolean {
    return other.pushable && !body.isAncestorOf(other);
  }

  /** Lends a list of what stands on `body`, each with how far its left is from that of `body`. */
  #findRiders(body: Body, near: BodyList): BodyList {
    const riders = this.#space.borrow();
    for (let i = 0; i < near.count; i++) {
      const other = near.bodies[i]!;
      if (!this.#canShift(body, other)) continue;
      // The game may have put a plain box somewhere else since its last move.
      this.#space.refresh(other);
      if (this.#side === TOP || !this.#standsOn(other, body)) continue;
      if (!other.isBlockedBy(body, BOTTOM)) continue;
      // With a foot on each of two platforms, it goes with only one.
      const { carrier } = other;
      const taken = carrier?.notes.level && this.#standsOn(other, carrier);
      if (taken && carrier !== body) continue;
      other.carrier = body;
      riders.values[riders.count] = other.edges[0] - body.edges[0];
      riders.add(other);
    }
    return riders;
  }

  /** Shortens the sweep to end at the first solid that `body` cannot push. */
  #stopAtWalls(body: Body, near: BodyList, mayPush: boolean): void {
    const sweep = this.#sweep;
    for (let i = 0; i < near.count; i++) {
      const other = near.bodies[i]!;
      const side = sweep.meet(this.#facing(body, sweep.from, other, this.#side));
      if (side === NO_SIDE || other === this.#platform || !body.isBlockedBy(other, side)) continue;
      if (mayPush && this.#canPush(body, other)) continue;
      sweep.aimAgainst(this.#facing(body, sweep.from, other, side), side);
    }
  }

  #carry(body: Body, riders: BodyList, depth: number): void {
    const sweep = this.#sweep;
    const side = this.#side;
    for (let i = 0; i < riders.count; i++) {
      const rider = riders.bodies[i]!;
      if (rider.notes.pushingIn === this.#passId || rider.notes.jammedIn === this.#passId) continue;
      sweep.load(rider);
      if (side === BOTTOM) {
        sweep.aimAgainst(this.#facing(rider, sweep.from, body, BOTTOM), BOTTOM);
      } else {
        // Measured from `body`, since a fellow rider may have pushed it part of the way.
        this.#distance[0] = body.edges[0] + riders.values[i]! - rider.edges[0];
        sweep.aim(this.#distance);
      }
      if (sweep.leading[axisOf(side)] === side) this.#shift(rider, depth + 1, false);
      this.#log.add(rider, 'push', TOP);
    }
  }
}

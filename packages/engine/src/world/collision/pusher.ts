// A platform's move, along x and then y. The platform goes where it is told. What stood on it
// follows and what was in its way is pushed, and each of those does the same to its own neighbors.

import type { Body, BodyList } from './body.js';
import type { ContactLog } from './contact-log.js';
import {
  BOTTOM,
  TOLERANCE,
  TOP,
  NO_SIDE,
  axisOf,
  compare,
  copyEdges,
  createEdges,
  opposite,
  outward,
  overlapsOn,
} from './edges.js';
import type { Edges } from './edges.js';
import { Footing } from './footing.js';
import type { Space } from './space.js';
import type { Sweep } from './sweep.js';

/** Boxes in one row or stack. Each takes room on the call stack, so the next counts as a wall. */
const MAX_CHAIN = 1000;
/** The most slopes and steps, or lengths of its own along them, that one push takes a body over. */
const MAX_SIDESTEPS = 256;

export class Pusher {
  readonly #space: Space;
  readonly #log: ContactLog;
  readonly #sweep: Sweep;
  readonly #footing: Footing;
  readonly #aboveStep = createEdges();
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
    this.#footing = new Footing(space);
  }

  move(platform: Body, distance: readonly number[]): void {
    this.#platform = platform;
    this.#space.refresh(platform);
    for (let axis = 0; axis < 2; axis++) {
      if (distance[axis] === 0) continue;
      this.#passId++;
      this.#setOut(platform, axis, distance[axis]!);
      this.#shift(platform, 0, !platform.oneWay);
    }
  }

  #setOut(body: Body, axis: number, distance: number): void {
    this.#distance[axis] = distance;
    this.#distance[1 - axis] = 0;
    this.#side = distance > 0 ? axis + 2 : axis;
    this.#sweep.load(body);
    this.#sweep.aim(this.#distance);
  }

  /**
   * Takes `body` toward the goal of the sweep. `forced` says that the platform itself is behind the
   * push, so that what cannot give way is crushed. Returns the solid that stopped it short.
   */
  #shift(body: Body, depth: number, forced: boolean): Body | undefined {
    const space = this.#space;
    const sweep = this.#sweep;
    copyEdges((this.#starts[depth] ??= createEdges()), body.edges);
    const near = space.search(sweep.from, sweep.to, body);
    near.sortByOrder();
    const riders = this.#findRiders(body, near);
    const wall = depth > 0 ? this.#stopAtWalls(body, near, depth < MAX_CHAIN) : undefined;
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
    return wall;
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
      if (other.notes.jammedIn !== this.#passId) this.#push(body, other, depth, forced);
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

  /** Pushes `other` clear of `body`. At a slope or a step it goes aside, on, and back to the surface. */
  #push(body: Body, other: Body, depth: number, forced: boolean): void {
    const start = this.#starts[depth]!;
    const { edges } = other;
    const side = this.#side;
    const across = 1 - axisOf(side);
    let wall = this.#pushStraight(body, other, depth, forced);
    for (let i = 0; i < MAX_SIDESTEPS && wall && this.#hasRunInto(body, start, other); i++) {
      const fromAlong = edges[side]!;
      const fromAcross = edges[across]!;
      const aside = this.#wayRound(body, start, other, wall);
      if (aside === 0) return;
      this.#sidestep(other, aside, depth + 1);
      const isInWay = this.#hasRunInto(body, start, other);
      wall = isInWay ? this.#pushStraight(body, other, depth, forced) : undefined;
      this.#sidestep(other, fromAcross - edges[across]!, depth + 1);
      if (Math.abs(edges[side]! - fromAlong) < TOLERANCE) return;
    }
  }

  #pushStraight(body: Body, other: Body, depth: number, forced: boolean): Body | undefined {
    const side = this.#side;
    this.#sweep.load(other);
    const front =
      this.#space.solver?.pushing(body, this.#starts[depth]!, other, side) ?? body.edges;
    this.#sweep.aimAgainst(front, opposite(side));
    return this.#shift(other, depth + 1, forced);
  }

  /** How far to go across the push, for `other` that is caught between `body` and `wall`. 0 if no way helps. */
  #wayRound(body: Body, start: Edges, other: Body, wall: Body): number {
    const { solver } = this.#space;
    if (!solver) return 0;
    const side = this.#side;
    const axis = axisOf(side);
    const { edges } = other;
    const stance = axis === 0 ? other.memory?.stance : undefined;
    const steepest = (stance?.steepness ?? 1) + 1e-6;
    const rest = Math.abs(
      body.edges[side]! - this.#facing(body, start, other, side)[opposite(side)]!,
    );
    const ofWall = solver.slant(other, edges, wall, side);
    const isEdge = ofWall === 0 || solver.metCorner();
    const stride = Math.min(rest, (edges[axis + 2]! - edges[axis]!) / 2);
    if (ofWall && Math.abs(ofWall) <= steepest) return ofWall * stride;
    const ofPusher = solver.slant(body, start, other, side);
    if (ofPusher && Math.abs(ofPusher) <= steepest) return -ofPusher * rest;
    if (!stance || !isEdge) return 0;
    const aboveStep = this.#aboveStep;
    copyEdges(aboveStep, edges);
    aboveStep[side]! += outward(side) * 1e-6;
    aboveStep[3] -= stance.stepHeight;
    return solver.overlaps(aboveStep, wall) ? 0 : -stance.stepHeight;
  }

  /** Moves `body` across the pass, in a small pass of its own, to which the platform is a solid. */
  #sidestep(body: Body, distance: number, depth: number): void {
    if (distance === 0) return;
    const side = this.#side;
    const platform = this.#platform;
    this.#platform = undefined;
    this.#setOut(body, 1 - axisOf(side), distance);
    this.#shift(body, depth, false);
    this.#side = side;
    this.#platform = platform;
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
      if (this.#side === TOP || !this.#footing.standsOn(other, body)) continue;
      other.carrier = this.#footing.carrierOf(other);
      if (other.carrier !== body) continue;
      riders.values[riders.count] = other.edges[0] - body.edges[0];
      riders.add(other);
    }
    return riders;
  }

  /** Shortens the sweep to end at the first solid that `body` cannot push, and returns that. */
  #stopAtWalls(body: Body, near: BodyList, mayPush: boolean): Body | undefined {
    const sweep = this.#sweep;
    let wall: Body | undefined;
    for (let i = 0; i < near.count; i++) {
      const other = near.bodies[i]!;
      const side = sweep.meet(this.#facing(body, sweep.from, other, this.#side));
      if (side === NO_SIDE || other === this.#platform) continue;
      // A one-way shape is met only on a face that looks up, whichever side leads.
      if (!body.isBlockedBy(other, other.form ? BOTTOM : side)) continue;
      if (mayPush && this.#canPush(body, other)) continue;
      sweep.aimAgainst(this.#facing(body, sweep.from, other, side), side);
      wall = other;
    }
    return wall;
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
        this.#distance[1] = 0;
        sweep.aim(this.#distance);
      }
      if (sweep.leading[axisOf(side)] === side) this.#shift(rider, depth + 1, false);
      this.#log.add(rider, 'push', TOP);
    }
  }
}

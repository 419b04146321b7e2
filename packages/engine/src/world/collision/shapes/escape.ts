// Gets a mover out of the solids that it starts in, by the shortest straight way that is free.

import type { BodyList } from '../body.js';
import { NO_SIDE, createEdges, shallowestSide } from '../edges.js';
import type { Traveler } from './traveler.js';

/** A concave solid can have one wall behind another. */
const MAX_WALLS = 32;
/** In a heap it gets clear of this many, and leaves the rest to later moves. */
const MAX_SOLIDS = 32;

export class Escape {
  readonly #traveler: Traveler;
  readonly #solids: BodyList;
  /** x and y by turns of the ways to try: up, left, right, down, and both ways along a normal. */
  readonly #ways = [0, -1, -1, 0, 1, 0, 0, 1, NaN, NaN, NaN, NaN];
  readonly #lengths = [NaN, NaN, NaN, NaN, NaN, NaN];
  readonly #step = [NaN, NaN];
  readonly #near = createEdges();
  readonly #far = createEdges();

  constructor(traveler: Traveler) {
    this.#traveler = traveler;
    this.#solids = traveler.space.borrow();
  }

  /** Call it after a `look` that starts in a solid. */
  run(): void {
    const traveler = this.#traveler;
    const { sweep } = traveler;
    const { from } = sweep;
    const lengths = this.#lengths;
    const reach = this.#gatherSolids();
    this.#findNormal();
    for (let way = 0; way < lengths.length; way++) this.#measureWay(way, reach);

    let limit = Infinity;
    for (;;) {
      let way = 0;
      for (let i = 1; i < lengths.length; i++) if (lengths[i]! < lengths[way]!) way = i;
      if (!(lengths[way]! < limit)) return;
      this.#step[0] = this.#ways[way * 2]! * lengths[way]!;
      this.#step[1] = this.#ways[way * 2 + 1]! * lengths[way]!;
      sweep.aim(this.#step);
      if (!traveler.look(true)) break;
      lengths[way] = Infinity;
      // A longer way, but no farther than its own size: a crushed mover must not leap away.
      limit = Math.max(from[2] - from[0], from[3] - from[1]) * 1.000001;
    }
    sweep.arrive();
  }

  /** Returns a distance that is enough to get clear of them all. */
  #gatherSolids(): number {
    const { met, body, sweep, space, isReporting } = this.#traveler;
    const { from } = sweep;
    this.#solids.count = 0;
    let reach = 0;
    met.sort();
    for (let i = 0; i < met.count; i++) {
      const other = met.bodies[i]!;
      if (met.values[i]! >= 0 || !body.isBlockedBy(other, NO_SIDE)) continue;
      const { edges } = other;
      if (isReporting) space.log.add(other, 'overlap', shallowestSide(from, edges));
      if (this.#solids.count === MAX_SOLIDS) continue;
      this.#solids.add(other);
      const width = Math.max(edges[2] - from[0], from[2] - edges[0]);
      const height = Math.max(edges[3] - from[1], from[3] - edges[1]);
      reach = Math.max(reach, width + height + 1);
    }
    return reach;
  }

  /** Takes the normal of the piece that the mover is deepest in, or else nearest to. */
  #findNormal(): void {
    const { gauge, body, sweep } = this.#traveler;
    const ways = this.#ways;
    let least = Infinity;
    gauge.aim(body.form, sweep.from, sweep.from);
    for (let i = 0; i < this.#solids.count; i++) {
      const solid = this.#solids.bodies[i]!;
      gauge.locate(solid);
      gauge.widen();
      for (let piece = gauge.pieceCount - 1; piece >= 0; piece--) {
        gauge.select(piece);
        gauge.measure();
        if (!(gauge.gap < least)) continue;
        least = gauge.gap;
        for (let axis = 0; axis < 2; axis++) {
          ways[8 + axis] = gauge.normal[axis]!;
          ways[10 + axis] = -gauge.normal[axis]!;
        }
      }
    }
  }

  /** Finds how far the mover must go one way to be clear of all the solids. */
  #measureWay(way: number, reach: number): void {
    const lengths = this.#lengths;
    lengths[way] = 0;
    for (let wall = 0; wall < MAX_WALLS; wall++) {
      const before: number = lengths[way]!;
      for (let i = 0; i < this.#solids.count; i++) this.#pass(way, i, reach);
      if (lengths[way] === before) return;
    }
    lengths[way] = Infinity;
  }

  /** Lengthens a way to get past a piece of one solid that its end is in. */
  #pass(way: number, index: number, reach: number): void {
    const { gauge, body, sweep } = this.#traveler;
    const solid = this.#solids.bodies[index]!;
    const near = this.#near;
    const far = this.#far;
    const length = this.#lengths[way]!;
    const rest = reach - length;
    for (let side = 0; side < 4; side++) {
      const direction = this.#ways[way * 2 + (side & 1)]!;
      near[side] = sweep.from[side]! + direction * length;
      far[side] = sweep.from[side]! + direction * reach;
    }
    gauge.aim(body.form, near, far);
    if (!gauge.locate(solid)) return;

    let piece = gauge.pieceCount - 1;
    for (; piece >= 0; piece--) {
      if (!gauge.select(piece)) continue;
      gauge.measure();
      if (gauge.gap < -2 * gauge.tolerance) break;
    }
    // Wholly within a polygon, the piece to pass is the next one ahead.
    if (piece < 0 && gauge.cast(false)) piece = gauge.first.piece;
    // It leaves a piece where it would touch it on the way back.
    gauge.aim(body.form, far, near);
    const isFound = piece >= 0 && gauge.meet(piece, false);
    this.#lengths[way] = isFound ? reach - rest * gauge.hit.time : reach;
  }
}

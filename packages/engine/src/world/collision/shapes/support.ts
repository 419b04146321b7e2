// Finds the solid that one side of a mover lies against, by trying a tiny move that way.

import type { Body } from '../body.js';
import { BOTTOM, axisOf, copyEdges, createEdges, outward, type Edges } from '../edges.js';
import type { Space } from '../space.js';
import { Gauge, pieceCount } from './gauge.js';
import { Hit, type Stance } from './hit.js';

/** How far the trial goes, in tolerances: enough to enter a slope of 89°. */
const REACH = 256;

export class Support {
  /** The surface that `find` found. */
  readonly hit = new Hit();
  readonly #space: Space;
  readonly #gauge = new Gauge();
  readonly #to = createEdges();

  constructor(space: Space) {
    this.#space = space;
  }

  /** Of several, it takes the one that lies against the most of that side. */
  find(body: Body, edges: Edges, side: number, stance: Stance, dropThrough: boolean): boolean {
    const gauge = this.#gauge;
    const near = this.#space.search(edges, this.#aim(body, edges, side), body);
    near.sortByOrder();
    // Filters come first, since one may ask `touching` itself, which uses these same fields.
    let count = 0;
    for (let i = 0; i < near.count; i++) {
      const other = near.bodies[i]!;
      if (other.trigger || (other.oneWay && dropThrough)) continue;
      if (body.isBlockedBy(other, side)) near.bodies[count++] = other;
    }
    this.#aim(body, edges, side);

    const { hit } = this;
    const across = 1 - axisOf(side);
    let mostShared = -Infinity;
    let steepOnLeft: Body | undefined;
    let steepOnRight: Body | undefined;
    hit.body = undefined;
    for (let i = 0; i < count; i++) {
      const other = near.bodies[i]!;
      if (gauge.locate(other) && gauge.isBuried && !other.oneWay) continue;
      const shared =
        Math.min(edges[across + 2]!, other.edges[across + 2]!) -
        Math.max(edges[across]!, other.edges[across]!);
      for (let piece = pieceCount(other) - 1; piece >= 0; piece--) {
        if (!gauge.meet(piece, other.oneWay)) continue;
        const met = gauge.hit.side(stance);
        if (met === 0) steepOnLeft = other;
        if (met === 2) steepOnRight = other;
        if (met !== side || shared < mostShared) continue;
        if (shared === mostShared && other !== hit.body) continue;
        hit.copy(gauge.hit);
        mostShared = shared;
      }
    }
    this.#space.giveBack(near);

    // Wedged between two steep faces, it must count as standing, or it could never jump out.
    if (!hit.body && side === BOTTOM && steepOnLeft && steepOnRight) {
      hit.body = steepOnLeft;
      hit.piece = 0;
      hit.cornerHeight = Infinity;
      hit.normal[0] = 0;
      hit.normal[1] = -1;
    }
    return !!hit.body;
  }

  #aim(body: Body, edges: Edges, side: number): Edges {
    const to = this.#to;
    const axis = axisOf(side);
    this.#gauge.aim(body.form, edges, edges);
    copyEdges(to, edges);
    to[axis]! += outward(side) * REACH * this.#gauge.tolerance;
    to[axis + 2]! += outward(side) * REACH * this.#gauge.tolerance;
    this.#gauge.aim(body.form, edges, to);
    return to;
  }
}

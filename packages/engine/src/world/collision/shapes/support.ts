// Finds the solid that one side of a mover lies against, by trying a tiny move that way.

import type { Body, BodyList } from '../body.js';
import { BOTTOM, axisOf, copyEdges, createEdges, outward, type Edges } from '../edges.js';
import type { Space } from '../space.js';
import { Gauge } from './gauge.js';
import { Hit, type Stance } from './hit.js';

/** How far the trial goes, in tolerances: enough to enter a slope of 89°. */
const REACH = 256;

export class Support {
  /** The surface that `find` found. */
  readonly hit = new Hit();
  readonly #space: Space;
  readonly #gauge = new Gauge();
  /** The flattest face that it lies on and that is too steep to be ground. */
  readonly #steep = new Hit();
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
    near.count = count;
    this.#aim(body, edges, side);

    const { hit } = this;
    const across = 1 - axisOf(side);
    let mostShared = -Infinity;
    const steep = this.#steep;
    hit.body = steep.body = undefined;
    for (let i = 0; i < count; i++) {
      const other = near.bodies[i]!;
      if (gauge.locate(other) && gauge.isBuried && !other.oneWay) continue;
      const shared =
        Math.min(edges[across + 2]!, other.edges[across + 2]!) -
        Math.max(edges[across]!, other.edges[across]!);
      for (let piece = gauge.pieceCount - 1; piece >= 0; piece--) {
        if (!gauge.meet(piece, other.oneWay)) continue;
        const met = gauge.hit.side(stance);
        if (met !== side && (!steep.body || gauge.hit.normal[1]! < steep.normal[1]!))
          steep.copy(gauge.hit);
        if (met !== side || shared < mostShared) continue;
        if (shared === mostShared && other !== hit.body) continue;
        hit.copy(gauge.hit);
        mostShared = shared;
      }
    }

    // Wedged, it must count as standing, or it would fall for ever and could never jump out.
    if (!hit.body && side === BOTTOM && steep.body && this.#isWedged(body, edges, near)) {
      hit.copy(steep);
      hit.cornerHeight = Infinity;
      hit.normal[0] = 0;
      hit.normal[1] = -1;
    }
    this.#space.giveBack(near);
    return !!hit.body;
  }

  /** Whether a slope, a wall or an overhang keeps it from sliding down the steep face. */
  #isWedged(body: Body, edges: Edges, solids: BodyList): boolean {
    const gauge = this.#gauge;
    const to = this.#to;
    const { normal } = this.#steep;
    const reach = REACH * gauge.tolerance * Math.sign(normal[0]!);
    for (let side = 0; side < 4; side++) {
      to[side] = edges[side]! + reach * (axisOf(side) ? normal[0]! : -normal[1]!);
    }
    gauge.aim(body.form, edges, to);
    for (let i = 0; i < solids.count; i++) {
      const other = solids.bodies[i]!;
      if (gauge.locate(other) && gauge.isBuried && !other.oneWay) continue;
      for (let piece = gauge.pieceCount - 1; piece >= 0; piece--) {
        if (gauge.meet(piece, other.oneWay) && gauge.hit.normal[0]! * reach < 0) return true;
      }
    }
    return false;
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

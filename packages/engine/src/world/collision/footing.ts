// A body may stand on several things at once, and goes with only one of them.

import type { Body } from './body.js';
import { BOTTOM, copyEdges, createEdges, overlapsOn } from './edges.js';
import type { Space } from './space.js';

/** In pixels. A foot may rest this far off a curve, by rounding. */
const SLACK = 1e-6;

/** One-way boxes are platforms by default, though most are planks that never move. */
function isFirm(body: Body): boolean {
  return !body.hasMoved && !body.pushable && (!body.platform || body.oneWay);
}

export class Footing {
  readonly #space: Space;
  readonly #below = createEdges();
  /** A line down from the middle of the foot, as far as a slope or a stair may lie below that. */
  readonly #plumb = createEdges();

  constructor(space: Space) {
    this.#space = space;
  }

  standsOn(rider: Body, ground: Body): boolean {
    const surface = this.#space.solver?.facing(rider, rider.edges, ground, BOTTOM) ?? ground.edges;
    const isLevel = Math.abs(surface[1] - rider.edges[3]) <= SLACK;
    return isLevel && overlapsOn(rider.edges, surface, 0) && rider.isBlockedBy(ground, BOTTOM);
  }

  /**
   * What `rider` goes with. That is nothing if it stands on firm ground, with more than a toe. Else
   * it is what it went with last, or what is under its middle, or any other that it stands on.
   */
  carrierOf(rider: Body): Body | undefined {
    const space = this.#space;
    const { edges } = rider;
    const below = this.#below;
    const plumb = this.#plumb;
    plumb[0] = plumb[2] = (edges[0] + edges[2]) / 2;
    plumb[1] = edges[3] - SLACK;
    plumb[3] = edges[3] + (edges[2] - edges[0]);
    copyEdges(below, edges);
    below[3] = plumb[3];
    const near = space.search(below, below, rider);
    near.sortByOrder();
    let isOnFirm = false;
    let isOverFirm = false;
    let carrier: Body | undefined;
    let bestClaim = -1;
    for (let i = 0; i < near.count; i++) {
      const other = near.bodies[i]!;
      const holds = this.standsOn(rider, other);
      if (isFirm(other)) {
        isOnFirm ||= holds;
        isOverFirm ||= this.#isUnderMiddle(other) && rider.isBlockedBy(other, BOTTOM);
      } else if (holds) {
        const claim = other === rider.carrier ? 2 : Number(this.#isUnderMiddle(other));
        if (claim > bestClaim) carrier = other;
        bestClaim = Math.max(bestClaim, claim);
      }
    }
    space.giveBack(near);
    return isOnFirm && isOverFirm ? undefined : carrier;
  }

  #isUnderMiddle(ground: Body): boolean {
    const plumb = this.#plumb;
    if (ground.edges[0] > plumb[0] || ground.edges[2] < plumb[0]) return false;
    return !ground.form || this.#space.solver!.overlaps(plumb, ground);
  }
}

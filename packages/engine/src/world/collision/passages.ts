// A filter or response can make a solid block one way only, as a gate does. A box that was let in
// and then stops or turns round finds itself inside a solid, and must not be thrown out for that.

import type { Body, BodyList } from './body.js';
import { axisOf, outward, overlaps, type Edges } from './edges.js';
import type { WorldState } from './world-state.js';

export class Passages {
  readonly #state: WorldState;
  /** Those of the box that is moving. */
  #list: BodyList | undefined;
  #distance!: readonly number[];

  constructor(state: WorldState) {
    this.#state = state;
  }

  /** Starts a move, and forgets the solids that the box has left. */
  begin(body: Body, edges: Edges, distance: readonly number[]): void {
    const list = (this.#list = body.memory?.passages);
    this.#distance = distance;
    if (!list) return;
    const { bodies, values, count } = list;
    list.count = 0;
    for (let i = 0; i < count; i++) {
      if (overlaps(edges, bodies[i]!.edges)) this.enter(body, bodies[i]!, values[i]!);
    }
  }

  /** Notes that `other` did not stop `side` of `body`. */
  enter(body: Body, other: Body, side: number): void {
    if (other.trigger || other.oneWay) return;
    this.#list ??= this.#state.memoryOf(body).passages;
    this.#list.values[this.#list.count] = side;
    this.#list.add(other);
  }

  /** Whether `solid` let the mover in, and the mover no longer heads that way. */
  excuses(solid: Body): boolean {
    const list = this.#list;
    for (let i = 0; list && i < list.count; i++) {
      const side = list.values[i]!;
      // By its place, since a tile does not keep one body for ever.
      const { edges } = list.bodies[i]!;
      const isSame = edges[0] === solid.edges[0] && edges[1] === solid.edges[1];
      if (isSame && this.#distance[axisOf(side)]! * outward(side) <= 0) return true;
    }
    return false;
  }
}

// Reads a crowd's circles, has them parted, and takes each member as far that way as walls allow.

import type { Rect } from '../../../core/geometry/index.js';
import type { Body } from '../body.js';
import { createEdges } from '../edges.js';
import { Packing } from './packing.js';
import { slide } from './slider.js';
import type { ShapeSolver } from './solver.js';
import { SLIDING } from './hit.js';

export class Crowd {
  readonly packing = new Packing();
  readonly #solver: ShapeSolver;
  readonly #members: (Rect | undefined)[] = [];
  /** x and y by turns of where each member's center was. */
  readonly #centers = [NaN];
  readonly #edges = createEdges();
  readonly #push = [NaN, NaN];
  #callId = 0;
  readonly #isNoWall = (other: Body): boolean =>
    other.trigger || other.notes.crowdedIn === this.#callId;

  constructor(solver: ShapeSolver) {
    this.#solver = solver;
  }

  read(members: Iterable<Rect>): void {
    const { space } = this.#solver.traveler;
    const { packing } = this;
    const edges = this.#edges;
    let count = 0;
    this.#callId++;
    for (const box of members) {
      const body = space.bodyOf(box);
      if (body.notes.level && body.notes.crowdedIn === this.#callId) continue;
      body.notes.crowdedIn = this.#callId;
      space.locate(body, edges);
      this.#members[count] = box;
      this.#centers[count * 2] = packing.x[count] = (edges[0] + edges[2]) / 2;
      this.#centers[count * 2 + 1] = packing.y[count] = (edges[1] + edges[3]) / 2;
      packing.radius[count++] = Math.min(edges[2] - edges[0], edges[3] - edges[1]) / 2;
    }
    packing.count = count;
  }

  move(): void {
    const { packing } = this;
    const { traveler, escape } = this.#solver;
    const { space } = traveler;
    const push = this.#push;
    for (let i = 0; i < packing.count; i++) {
      const box = this.#members[i]!;
      this.#members[i] = undefined;
      const dx = packing.x[i]! - this.#centers[i * 2]!;
      const dy = packing.y[i]! - this.#centers[i * 2 + 1]!;
      if (dx === 0 && dy === 0) continue;
      const share = Math.min(1, packing.radius[i]! / Math.sqrt(dx * dx + dy * dy));
      push[0] = dx * share;
      push[1] = dy * share;

      space.moving = false;
      const body = space.bodyOf(box);
      if (body.platform) continue;
      space.moving = body.hasMoved = true;
      if (this.#goesFreely(body)) continue;
      traveler.begin(body, push, false, SLIDING);
      traveler.isReporting = false;
      traveler.ignores = this.#isNoWall;
      slide(traveler, escape, push);
      traveler.end();
    }
  }

  /** Most members are far from any wall, and need none of the geometry of a slide. */
  #goesFreely(body: Body): boolean {
    const { space, sweep } = this.#solver.traveler;
    sweep.read(body);
    sweep.aim(this.#push);
    const near = space.search(sweep.from, sweep.to, body, true, false);
    let isFree = true;
    for (let i = 0; i < near.count; i++) isFree &&= this.#isNoWall(near.bodies[i]!);
    space.giveBack(near);
    if (!isFree) return false;
    space.passages.begin(body, sweep.from, this.#push);
    sweep.position[0] = sweep.goal[0]!;
    sweep.position[1] = sweep.goal[1]!;
    space.store(body);
    return true;
  }
}

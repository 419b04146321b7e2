// One move with `dropThrough` may take a box only a hair into a one-way floor, and a lift that sinks
// or a slope that falls away then puts it on top again. So that floor stays open until it is through.

import type { Body } from './body.js';
import { BOTTOM, compare, createEdges, overlaps, type Edges } from './edges.js';
import { solidAgainst } from './queries.js';
import type { Space } from './space.js';

/** A fall through one floor. */
export class Drop {
  /** The parts of the floor that are near the box. */
  floor: Body[] = [];
  /** The y of the box's middle when it began, and at its latest move. */
  readonly startY: number;
  latestY: number;

  constructor(y: number) {
    this.startY = this.latestY = y;
  }

  opens(solid: Body): boolean {
    // A tile does not keep one body for ever.
    const isAt = (edge: number, side: number): boolean => edge === solid.edges[side];
    return this.floor.some((part) => part === solid || (part.id < 0 && part.edges.every(isAt)));
  }
}

/** Whether `next` carries the surface of `part` on to one side, as the next tile of a slope does. */
function continues(part: Body, next: Body): boolean {
  const isBeside = compare(part.edges, next.edges, 0) * compare(part.edges, next.edges, 2) === 0;
  return next.oneWay && isBeside && (!!part.form || next.edges[1] <= part.edges[1]);
}

/** Starts, carries on or ends the drop of a body that is about to move. */
export function updateDrop(
  space: Space,
  body: Body,
  distance: readonly number[],
  dropThrough: boolean,
): void {
  const isAsked = dropThrough && distance[1]! > 0;
  if (!isAsked && !body.memory?.drop) return;
  const edges = space.dropEdges;
  space.locate(body, edges);
  const y = (edges[1] + edges[3]) / 2;
  let drop = body.memory?.drop;
  if (drop && (distance[1]! < 0 || y < drop.latestY || isThrough(space, drop, edges))) {
    drop = body.memory!.drop = undefined;
  }
  for (let ground; (ground = solidAgainst(space, body, edges, BOTTOM));) {
    if (!isAsked || !ground.oneWay) {
      if (drop) body.memory!.drop = undefined;
      return;
    }
    drop = space.state.memoryOf(body).drop ??= new Drop(y);
    drop.floor.push(ground);
  }
  if (!drop) return;
  drop.latestY = y;
  followFloor(
    space,
    drop,
    edges[0] + Math.min(0, distance[0]!),
    edges[2] + Math.max(0, distance[0]!),
  );
}

/** True once the floor is above the box's middle. The same shape may hold it again farther down. */
function isThrough(space: Space, drop: Drop, edges: Edges): boolean {
  const above = createEdges();
  above[0] = above[2] = (edges[0] + edges[2]) / 2;
  above[1] = drop.startY;
  above[3] = (edges[1] + edges[3]) / 2;
  return drop.floor.some((part) =>
    part.form ? space.solver!.overlaps(above, part) : overlaps(above, part.edges),
  );
}

/** Makes the floor all that is joined to it between `left` and `right`. */
function followFloor(space: Space, drop: Drop, left: number, right: number): void {
  const isInReach = ({ edges }: Body): boolean => edges[0] <= right && edges[2] >= left;
  for (const part of drop.floor) {
    const near = space.search(part.edges, part.edges, part);
    near.sortByOrder();
    for (const next of near.bodies.slice(0, near.count)) {
      if (isInReach(next) && continues(part, next) && !drop.opens(next)) drop.floor.push(next);
    }
    space.giveBack(near);
  }
  drop.floor = drop.floor.filter(isInReach);
}

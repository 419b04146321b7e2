import type { Point, Rect } from '../../core/geometry/index.js';
import { check, checkFinite } from '../../core/support/check.js';
import type { Body } from './body.js';
import { axisOf, checkRect, normalAgainst, opposite, overlaps, restsAgainst } from './edges.js';
import type { Edges } from './edges.js';
import type { RayEntry } from './form.js';
import type { Space } from './space.js';
import type { QueryFilter, RayHit } from './types.js';

function edgesOfPoint(point: Readonly<Point>, name: string): Edges {
  check(point, name, 'an object with x and y', point);
  const { x, y } = point;
  return [checkFinite(x, `${name}.x`), checkFinite(y, `${name}.y`), x, y];
}

/** The low edge counts and the high one does not, so boxes side by side never share a point. */
function holds(edges: Edges, point: Edges, axis: number): boolean {
  return point[axis]! >= edges[axis]! && point[axis]! < edges[axis + 2]!;
}

function boxesWhere(
  space: Space,
  area: Edges,
  test: (body: Body) => boolean,
  filter: QueryFilter | undefined,
): Rect[] {
  const near = space.search(area, area);
  const bodies = near.bodies.slice(0, near.count).sort((a, b) => a.order - b.order);
  space.giveBack(near);
  return bodies
    .filter((body) => test(body) && (!filter || filter(body.box, body)))
    .map((body) => body.box);
}

export function boxesInRect(space: Space, rect: Readonly<Rect>, filter?: QueryFilter): Rect[] {
  checkRect(rect, 'rect');
  const area: Edges = [rect.x, rect.y, rect.x + rect.width, rect.y + rect.height];
  const test = (body: Body): boolean =>
    body.form ? space.solver!.overlaps(area, body) : overlaps(area, body.edges);
  return boxesWhere(space, area, test, filter);
}

export function boxesAtPoint(space: Space, point: Readonly<Point>, filter?: QueryFilter): Rect[] {
  const at = edgesOfPoint(point, 'point');
  const test = (body: Body): boolean =>
    body.form
      ? space.solver!.holds(at, body)
      : holds(body.edges, at, 0) && holds(body.edges, at, 1);
  return boxesWhere(space, at, test, filter);
}

/** The solid that lies against the most of one side of `body`, which is at `edges`. */
export function solidAgainst(
  space: Space,
  body: Body,
  edges: Edges,
  side: number,
): Body | undefined {
  const across = 1 - axisOf(side);
  space.metShape = !!body.form;
  const near = space.search(edges, edges, body);
  if (space.metShape) {
    space.giveBack(near);
    return space.solver!.solidAgainst(body, edges, side);
  }
  let best: Body | undefined;
  let mostShared = -1;
  for (let i = 0; i < near.count; i++) {
    const other = near.bodies[i]!;
    if (!restsAgainst(edges, other.edges, side) || !body.isBlockedBy(other, side)) continue;
    const shared =
      Math.min(edges[across + 2]!, other.edges[across + 2]!) -
      Math.max(edges[across]!, other.edges[across]!);
    if (shared < mostShared || (shared === mostShared && other.order > best!.order)) continue;
    best = other;
    mostShared = shared;
  }
  space.giveBack(near);
  return best;
}

function entry(from: Edges, to: Edges, edges: Edges): RayEntry | undefined {
  let time = -Infinity;
  let exit = Infinity;
  let side = 0;
  for (let axis = 0; axis < 2; axis++) {
    const travel = to[axis]! - from[axis]!;
    if (travel === 0) {
      if (holds(edges, from, axis)) continue;
      return undefined;
    }
    const leading = travel > 0 ? axis + 2 : axis;
    const reached = (edges[opposite(leading)]! - from[axis]!) / travel;
    exit = Math.min(exit, (edges[leading]! - from[axis]!) / travel);
    if (reached < time) continue;
    time = reached;
    side = leading;
  }
  if (!(time >= 0 && time <= Math.min(exit, 1) && exit > 0)) return undefined;
  return { time, normal: normalAgainst(side) };
}

export function firstOnRay(
  space: Space,
  start: Readonly<Point>,
  end: Readonly<Point>,
  filter?: QueryFilter,
): RayHit | undefined {
  const from = edgesOfPoint(start, 'from');
  const to = edgesOfPoint(end, 'to');
  checkFinite(Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]), "The ray's length");
  const near = space.search(from, to);
  let first: (RayEntry & { body: Body }) | undefined;
  for (let i = 0; i < near.count; i++) {
    const body = near.bodies[i]!;
    const hit = body.form ? space.solver!.entry(from, to, body) : entry(from, to, body.edges);
    if (!hit || (first && (hit.time - first.time || body.order - first.body.order) > 0)) continue;
    if (!filter || filter(body.box, body)) first = { body, time: hit.time, normal: hit.normal };
  }
  space.giveBack(near);
  if (!first) return undefined;

  const { body, time, normal } = first;
  const dx = (to[0] - from[0]) * time;
  const dy = (to[1] - from[1]) * time;
  // On a box, the face itself, which rounding could miss.
  const { edges, form } = body;
  return {
    other: body.box,
    x: form || !normal.x ? from[0] + dx : edges[1 + normal.x]!,
    y: form || !normal.y ? from[1] + dy : edges[2 + normal.y]!,
    distance: Math.sqrt(dx * dx + dy * dy),
    normal,
  };
}

// Random hills, and plain geometry to judge movers by that shares no code with the engine's.
import { CollisionWorld } from '../../../src/world/collision/index.js';
import type { Point, Rect } from '../../../src/core/geometry/index.js';
import { polygon, polyline } from '../../../src/world/outline/index.js';
import type { Outline } from '../../../src/core/geometry/index.js';

export const points = (...numbers: number[]) =>
  numbers.flatMap((x, i) => (i % 2 ? [] : [{ x, y: numbers[i + 1]! }]));

export const origin = () => ({ x: 0, y: 0, width: 0, height: 0 });

/** A world of one polygon for each list of x, y pairs. */
export function worldOfPolygons(...outlines: number[][]) {
  const world = new CollisionWorld();
  for (const each of outlines) world.add(origin(), { shape: polygon(points(...each)) });
  return world;
}

export const BUILDS = ['polygon', 'columns', 'source', 'polyline', 'one-way'] as const;

/** The ground below `surface`, built in one of the ways that levels are. */
export function worldOfHills(surface: Point[], build: (typeof BUILDS)[number]) {
  const world = new CollisionWorld();
  const bottom = Math.max(...surface.map(({ y }) => y)) + 50;
  const below = (line: Point[]) => [
    ...line,
    { x: line.at(-1)!.x, y: bottom },
    { x: line[0]!.x, y: bottom },
  ];
  const columns = surface.slice(1).map((to, i) => {
    const from = surface[i]!;
    const y = Math.min(from.y, to.y);
    const corners = below([from, to]).map((point) => ({ x: point.x - from.x, y: point.y - y }));
    const shape: Outline | undefined = from.y === to.y ? undefined : polygon(corners);
    return { x: from.x, y, width: to.x - from.x, height: bottom - y, shape };
  });
  if (build === 'polygon') world.add(origin(), { shape: polygon(below(surface)) });
  else if (build === 'columns') for (const each of columns) world.add(each, { shape: each.shape });
  else if (build === 'source') world.addSource({ boxesIn: (_, report) => columns.forEach(report) });
  else world.add(origin(), { shape: polyline(surface), oneWay: build === 'one-way' });
  return world;
}

/** How far a box with corners of that radius is above `surface`, straight down. Below 0: inside. */
export function clearance(surface: Point[], box: Rect, radius: number) {
  const left = box.x + radius;
  const right = box.x + box.width - radius;
  const underside = (x: number) => {
    const out = Math.max(0, left - x, x - right);
    return box.y + box.height - radius + Math.sqrt(Math.max(0, radius * radius - out * out));
  };
  let least = Infinity;
  surface.slice(1).forEach((to, i) => {
    const from = surface[i]!;
    const slope = (to.y - from.y) / (to.x - from.x);
    const lean = (radius * slope) / Math.hypot(1, slope);
    for (const x of [from.x, to.x, left - lean, right - lean]) {
      if (x < from.x || x > to.x || x < box.x + radius * 1e-6) continue;
      if (x > box.x + box.width - radius * 1e-6) continue;
      least = Math.min(least, from.y + (x - from.x) * slope - underside(x));
    }
  });
  return least;
}

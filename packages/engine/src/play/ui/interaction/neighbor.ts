import type { Entity } from '../../../core/index.js';
import { hitTestRectangle, type Rect } from '../../../core/geometry/index.js';
import { Behavior, type Direction } from '../behavior.js';
import { boundsOf, enclosing } from '../tree.js';

/** Where an arrow key goes: where a layout around the focus says, or else to the nearest stop. */
export function findNeighbor(
  from: Entity,
  direction: Direction,
  stops: readonly Entity[],
): Entity | undefined {
  for (const layout of enclosing(from).slice(1)) {
    const behavior = layout.get(Behavior);
    if (!behavior?.neighbor) continue;
    const next = behavior.neighbor(from, direction, stops);
    if (next) return next;
    stops = stops.filter((stop) => !layout.contains(stop));
  }
  return findNearest(from, direction, stops);
}

/** The nearest candidate that way, within the same list if it can be. */
export function findNearest(
  from: Entity,
  direction: Direction,
  candidates: readonly Entity[],
): Entity | undefined {
  const origin = boundsOf(from);
  const ranked = candidates
    .filter((entity) => entity !== from)
    .map((entity) => ({ entity, cost: costOfMove(origin, boundsOf(entity), direction) }))
    .filter(({ entity, cost }) => cost < Infinity && !isScrolledAway(entity, from))
    .sort((a, b) => a.cost - b.cost);
  for (const list of enclosing(from)) {
    const inside = list.clip && ranked.find(({ entity }) => list.contains(entity));
    if (inside) return inside.entity;
  }
  return ranked[0]?.entity;
}

/** True when it is out of sight in a list that the focus is not yet in. */
function isScrolledAway(entity: Entity, from: Entity): boolean {
  return enclosing(entity).some(
    (list) =>
      list.clip && !list.contains(from) && !hitTestRectangle(boundsOf(list), boundsOf(entity)),
  );
}

function costOfMove(from: Rect, to: Rect, direction: Direction): number {
  const [along, length, across, breadth] =
    direction === 'left' || direction === 'right'
      ? (['x', 'width', 'y', 'height'] as const)
      : (['y', 'height', 'x', 'width'] as const);
  const [first, second] = direction === 'left' || direction === 'up' ? [to, from] : [from, to];
  const gap = second[along] - first[along] - first[length];
  if (gap < -Math.min(from[length], to[length]) / 2) return Infinity;
  const offset = Math.abs(to[across] + to[breadth] / 2 - from[across] - from[breadth] / 2);
  const sideGap = Math.max(0, offset - (to[breadth] + from[breadth]) / 2);
  // What lies straight ahead wins over what is nearer but aside; centers only break ties.
  return gap + sideGap * 2 + offset / 100;
}

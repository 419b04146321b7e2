import { fromView, type Entity } from '../../../core/index.js';
import { lensOf, placementOf } from '../../../core/seams.js';
import { isExposedAt } from '../../../drawing/views/seams.js';
import type { Point } from '../../../core/geometry/index.js';
import { Interactable } from '../components.js';
import { bubblePath, inDrawOrder, isEnabled, isLive } from '../tree.js';

export const NO_ENTITIES: readonly Entity[] = [];

/** Working space for one call. */
const local = { x: 0, y: 0 };

/**
 * Those of some entities that are seen at a point of the view, front to back. It goes through
 * a list rather than the tree, so scenery costs nothing, and sorts only the few that it finds.
 */
export function entitiesAt(
  entities: readonly Entity[],
  point: Readonly<Point>,
  within: Entity | undefined,
): readonly Entity[] {
  const view = entities[0]?.engine;
  if (!view || !isInBox(view, point)) return NO_ENTITIES;
  const covering = findCovering(entities, point);
  if (!covering.length) return NO_ENTITIES;
  const seen = covering.filter(
    (entity) => isSeenAt(entity, point) && (within?.contains(entity) ?? true),
  );
  return seen.length > 1 ? inOrderAt(seen, point).reverse() : seen;
}

/** From back to front. What is seen through a viewport takes that viewport's place in the order. */
function inOrderAt(entities: readonly Entity[], point: Readonly<Point>): Entity[] {
  const sorted = inDrawOrder(entities);
  const lens = lensOf(sorted[0]!.engine!);
  if (!lens) return sorted;
  const places = sorted.map((entity) => lens.viewportAt(point, entity) ?? entity);
  return inDrawOrder([...new Set(places)]).flatMap((place) =>
    sorted.filter((_, i) => places[i] === place),
  );
}

/** The hot loop: siblings share one conversion of the point, and an upright box needs no other. */
export function findCovering(
  entities: readonly Entity[],
  point: Readonly<Point>,
): readonly Entity[] {
  // Around a viewport on a stage, siblings may be seen through different cameras.
  const isOneView = !(entities[0]?.engine && lensOf(entities[0].engine)?.hasViewportOnStage);
  let found: Entity[] | undefined;
  let lastParent: Entity | null = null;
  let x = 0;
  let y = 0;
  for (let i = 0; i < entities.length; i++) {
    const entity = entities[i]!;
    const { parent } = entity;
    const box = placementOf(entity);
    if (isOneView && parent && box.rotation === 0 && box.scaleX === 1 && box.scaleY === 1) {
      if (parent !== lastParent) ({ x, y } = fromView((lastParent = parent), point, local));
      if (!(y >= box.y && y < box.y + box.height && x >= box.x && x < box.x + box.width)) continue;
    } else if (!covers(entity, point)) continue;
    (found ??= []).push(entity);
  }
  return found ?? NO_ENTITIES;
}

/** Of entities from front to back, those that a pointer reaches: as far as the first that blocks. */
export function reached(entities: readonly Entity[]): readonly Entity[] {
  if (!entities.length) return entities;
  const targets = entities.filter((entity) => entity.get(Interactable)?.raycastTarget ?? true);
  return targets.slice(0, targets.findIndex(blocks) + 1 || undefined);
}

/** What keeps a press on `hits` from the game: one of them, or an ancestor that it bubbles to. */
export function findBlocker(hits: readonly Entity[]): Entity | undefined {
  return hits.flatMap((hit) => (isEnabled(hit) ? bubblePath(hit) : hit)).find(blocks);
}

function blocks(entity: Entity): boolean {
  return !!entity.get(Interactable)?.blockRaycast;
}

function isSeenAt(entity: Entity, point: Readonly<Point>): boolean {
  const shape = entity.get(Interactable)?.shape;
  if (shape && !shape.contains(fromView(entity, point, local), entity)) return false;
  return isLive(entity) && isExposedAt(entity, point);
}

function covers(entity: Entity, point: Readonly<Point>): boolean {
  return isInBox(entity, fromView(entity, point, local));
}

function isInBox(box: { width: number; height: number }, { x, y }: Readonly<Point>): boolean {
  return x >= 0 && y >= 0 && x < box.width && y < box.height;
}

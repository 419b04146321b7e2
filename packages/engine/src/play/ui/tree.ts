// Questions about an entity's place in its tree. None of these changes anything.

import { Matrix, type Entity } from '../../core/index.js';
import { placeEntity, placementOf, worldToViewMatrix } from '../../core/seams.js';
import type { Rect } from '../../core/geometry/index.js';
import { isBehindParent } from '../../drawing/views/seams.js';
import { Interactable } from './components.js';

export function isEnabled(entity: Entity): boolean {
  return entity.get(Interactable)?.enabled ?? true;
}

/** True when it is in an engine, and neither it nor an ancestor is hidden or frozen. */
export function isLive(entity: Entity): boolean {
  for (let at: Entity | null = entity; at; at = at.parent) {
    if (!at.visible || at.frozen) return false;
  }
  return !!entity.engine;
}

export function isFrozen(entity: Entity | null): boolean {
  return !!entity && (entity.frozen || isFrozen(entity.parent));
}

export function isUsable(entity: Entity): boolean {
  return isLive(entity) && isEnabled(entity);
}

/** The entity, then its parent, and so on to the root. */
export function lineage(entity: Entity | null | undefined): Entity[] {
  const entities = [];
  for (let at = entity; at; at = at.parent) entities.push(at);
  return entities;
}

/** The same, but only as far as the first that is raised: those above it cannot clip or scroll it. */
export function enclosing(entity: Entity | null | undefined): Entity[] {
  const entities = lineage(entity);
  return entities.slice(0, entities.findIndex(({ raised }) => raised) + 1 || undefined);
}

/** The entities that an event on `target` reaches, in order. */
export function bubblePath(target: Entity): Entity[] {
  const path = [target];
  for (const ancestor of lineage(target.parent)) {
    const interactable = ancestor.get(Interactable);
    if (!interactable?.enabled) continue;
    path.push(ancestor);
    if (interactable.blockRaycast) break;
  }
  return path;
}

/** Sets `out` to the map from the entity's local space to that of `ancestor`, or else the view. */
export function spaceOf(entity: Entity, ancestor?: Entity, out = new Matrix()): Matrix {
  const { parent } = entity;
  if (!parent) worldToViewMatrix(entity, out);
  else if (parent === ancestor) out.reset();
  else spaceOf(parent, ancestor, out);
  return placeEntity(out, out, entity);
}

/** The upright rectangle around the entity, in the space of `ancestor` or else the view. */
export function boundsOf(entity: Entity, ancestor?: Entity): Rect {
  const box = { x: 0, y: 0, width: entity.width, height: entity.height };
  return spaceOf(entity, ancestor).bounds(box, box);
}

/** Sorts parents before their children, and siblings in the order in which they were added. */
export function inTreeOrder(entities: readonly Entity[]): Entity[] {
  return sortByKey(entities, (entity) => pathTo(entity, (at) => placementOf(at).slot));
}

/** Sorts from back to front. What is raised is drawn after all else, and so on within it. */
export function inDrawOrder(entities: readonly Entity[]): Entity[] {
  return sortByKey(entities, (entity) => [
    lineage(entity).filter(({ raised }) => raised).length,
    ...pathTo(entity, drawRank),
  ]);
}

/** Its place among its siblings. Their parent's own is -1. */
function drawRank(child: Entity): number {
  const siblings = child.parent!.drawOrder;
  return siblings.indexOf(child) - (isBehindParent(child) ? siblings.length + 1 : 0);
}

function pathTo(entity: Entity, indexOf: (child: Entity) => number): number[] {
  const { roots } = entity.engine!.world;
  return lineage(entity)
    .reverse()
    .map((at) => (at.parent ? indexOf(at) : roots.indexOf(at)));
}

function sortByKey(entities: readonly Entity[], keyOf: (entity: Entity) => number[]): Entity[] {
  return entities
    .map((entity) => ({ entity, key: keyOf(entity) }))
    .sort(({ key: a }, { key: b }) => {
      let i = 0;
      while (i < a.length && a[i] === b[i]) i++;
      return (a[i] ?? -1) - (b[i] ?? -1);
    })
    .map(({ entity }) => entity);
}

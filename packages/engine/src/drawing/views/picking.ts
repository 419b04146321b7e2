// What can be seen at a point of the view, given clips, masks and viewports.

import type { Point } from '../../core/geometry/index.js';
import { fromView, type Engine, type Entity } from '../../core/index.js';
import { cameraOf, lensOf, viewToWorld } from '../../core/seams.js';

export const MASK_TEST = /* @__PURE__ */ Symbol('maskTest');

/** An entity that cuts its children to a shape. */
interface Masked {
  /** False for a local point at which its children are cut away. */
  [MASK_TEST](local: Readonly<Point>): boolean;
}

/** Marks a kind of entity that is drawn after those of its children that have a negative depth. */
export const PAINTS_AT_DEPTH_0 = /* @__PURE__ */ Symbol('paintsAtDepth0');

export function isBehindParent({ depth, parent }: Entity): boolean {
  return depth < 0 && !!parent && PAINTS_AT_DEPTH_0 in parent;
}

/** False if a clip, a mask or the view at that point hides the entity there. Its box is not tested. */
export function isExposedAt(entity: Entity, point: Readonly<Point>): boolean {
  const isShown = !cameraOf(entity) || (lensOf(entity.engine!)?.shows(point, entity) ?? true);
  return isShown && isUncutAt(entity, viewToWorld(entity, point));
}

/** The same for clips and masks alone, at a point of the space that `entity.toWorld` leads to. */
export function isUncutAt(entity: Entity, point: Readonly<Point>): boolean {
  // What is raised escapes the clips and masks above it.
  for (let at: (Entity & Partial<Masked>) | null = entity; at; at = at.raised ? null : at.parent) {
    if (at.clip && !isInBox(at, at.toLocal(point))) return false;
    if (at[MASK_TEST]?.(at.toLocal(point)) === false) return false;
  }
  return true;
}

/** Every visible entity whose box is seen at a point of the view, from front to back. For tools. */
export function entitiesUnder(engine: Engine, point: Readonly<Point>): Entity[] {
  const drawn: Entity[] = [];
  const waiting = engine.world.roots;
  const visit = (entity: Entity): void => {
    if (!entity.visible) return;
    const children = entity.drawOrder;
    children.filter(isBehindParent).forEach(visitChild);
    drawn.push(entity);
    children.filter((child) => !isBehindParent(child)).forEach(visitChild);
  };
  const visitChild = (child: Entity): unknown =>
    child.raised ? waiting.push(child) : visit(child);
  for (const entity of waiting) visit(entity);

  // What is seen through a viewport lies just in front of that viewport.
  const rankOf = (entity: Entity): number => {
    const viewport = lensOf(engine)?.viewportAt(point, entity);
    return viewport ? drawn.indexOf(viewport) + 0.5 : drawn.indexOf(entity);
  };
  return drawn
    .filter((entity) => isInBox(entity, fromView(entity, point)) && isExposedAt(entity, point))
    .map((entity) => ({ entity, rank: rankOf(entity) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ entity }) => entity)
    .reverse();
}

/** Whether a local point lies in the entity's box. */
export function isInBox({ width, height }: Entity, { x, y }: Readonly<Point>): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

import type { Camera, Entity } from '../../core/index.js';
import type { Effect } from '../../core/graphics/index.js';

/** A viewport, as the code that draws it and points through it knows it. */
export interface Viewfinder extends Entity {
  /** Its own camera, whose view is its box. */
  readonly camera: Camera;
  /** The one subtree to show, or null for the whole world. */
  readonly source: Entity | null;
  /** Returns true for an entity to leave out, with its children. */
  readonly exclude: ((entity: Entity) => boolean) | null;
  /** Returns true for a hidden entity to show all the same. */
  readonly reveal: ((entity: Entity) => boolean) | null;
  /** A CSS color behind what it shows, or null for the engine's. */
  readonly background: string | null;
  /** True stops `engine.camera`'s view from being drawn. */
  readonly replacesMainView: boolean;
  /** False has pointers pass over it to what lies behind. */
  readonly interactive: boolean;
  /** Applied to its picture, in order. */
  readonly effects: readonly Effect[];
}

/** A viewport may be seen in another, but no deeper: each level multiplies the cost. */
export const MAX_NESTING = 2;

/** Whether a viewport draws `entity`, given that it draws its parent. */
export function admits({ exclude, reveal }: Viewfinder, entity: Entity): boolean {
  return (entity.visible || !!reveal?.(entity)) && !exclude?.(entity);
}

/** Whether a viewport, or with none the main view, draws an entity of the world. */
export function isShownIn(viewport: Viewfinder | undefined, entity: Entity): boolean {
  if (!viewport) return isVisible(entity);
  for (let at: Entity | null = entity; at; at = at.parent) {
    if (at === viewport.source) return true;
    if (!admits(viewport, at)) return false;
  }
  return !viewport.source;
}

export function isVisible(entity: Entity | null): boolean {
  return !entity || (entity.visible && isVisible(entity.parent));
}

/** True while a viewport is shown in place of the main view. */
export function standsInForMainView(viewport: Viewfinder): boolean {
  return viewport.replacesMainView && viewport.inHud && isVisible(viewport);
}

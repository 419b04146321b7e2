import type { Engine, Entity, Query, View } from '../../core/index.js';
import { placementOf } from '../../core/seams.js';
import type { Size } from '../../core/geometry/index.js';
import { Behavior } from './behavior.js';
import { checkRect } from './checks.js';
import { UIRect } from './components.js';

/** A size moves one level up or down the tree in each pass. */
const MAX_PASSES = 32;

/** Places `UIRect`s and arranges widgets, over and over until no size changes. */
export class Layout {
  readonly #view: View;
  readonly #rects: Query<readonly [typeof UIRect]>;
  readonly #widgets: Query<readonly [typeof Behavior]>;

  constructor(engine: Engine) {
    this.#view = engine.view;
    this.#rects = engine.world.query(UIRect);
    this.#widgets = engine.world.query(Behavior);
  }

  run(): void {
    const rects = this.#rects.rows;
    const widgets = this.#widgets.rows;
    for (let pass = 0, changed = true; changed && pass < MAX_PASSES; pass++) {
      changed = false;
      for (let i = 0; i < rects.length; i++)
        if (this.#anchor(rects[i]![0], rects[i]![1])) changed = true;
      for (let i = 0; i < widgets.length; i++) if (widgets[i]![1].arrange?.()) changed = true;
    }
  }

  #anchor(entity: Entity, rect: UIRect): boolean {
    checkRect(entity, rect);
    let parent = entity.parent;
    while (parent && !parent.width && !parent.height) parent = parent.parent;
    const safeArea = !parent && rect.safeArea && entity.inHud ? this.#view.safeArea : undefined;
    const { width, height } = parent ?? safeArea ?? this.#view;
    const widthChanged = anchorAxis(entity, rect, 'x', safeArea?.x ?? 0, width);
    return anchorAxis(entity, rect, 'y', safeArea?.y ?? 0, height) || widthChanged;
  }
}

/** Moves an entity without its being drawn sliding there. */
export function place(entity: Entity, axis: 'x' | 'y', position: number): void {
  if (entity[axis] === position) return;
  entity[axis] = position;
  entity.teleport();
}

/** Sizes an entity, and returns whether that changed it. A widget keeps its own wish in mind. */
export function stretch(entity: Entity, side: keyof Size, length: number): boolean {
  const placement = placementOf(entity);
  const changed = placement[side] !== length;
  if (changed) placement.edit()[side] = length;
  return changed;
}

function anchorAxis(
  entity: Entity,
  rect: UIRect,
  axis: 'x' | 'y',
  origin: number,
  room: number,
): boolean {
  const side = axis === 'x' ? 'width' : 'height';
  const isPlaced = rect.anchorMin[axis] === rect.anchorMax[axis];
  const start = origin + rect.anchorMin[axis] * room + rect.offsetMin[axis];
  const end = origin + rect.anchorMax[axis] * room + rect.offsetMax[axis];
  const size = rect.size[axis];
  const length = isPlaced ? (size === 0 ? entity[side] : size) : Math.max(0, end - start);
  place(entity, axis, isPlaced ? start - rect.pivot[axis] * length : start);
  return stretch(entity, side, length);
}

import type { Engine, Entity } from '../../../core/index.js';
import { cameraOf, viewToWorld } from '../../../core/seams.js';
import { distance, type Point } from '../../../core/geometry/index.js';
import { detailsOf, type Gesture, type Press } from '../behavior.js';
import { DragState, Draggable, DropTarget, Interactable, UIRect } from '../components.js';
import type { UIEventQueue } from '../events.js';
import { isEnabled, lineage } from '../tree.js';
import type { Focus } from './focus.js';
import { entitiesAt, reached } from './hit-test.js';

export function isDraggable(entity: Entity): boolean {
  return !!entity.get(Draggable)?.enabled && !!entity.parent;
}

/** One entity following one pointer. */
export class Drag implements Gesture {
  readonly #entity: Entity;
  readonly #engine: Engine;
  private readonly press: Press;
  readonly #events: UIEventQueue;
  readonly #focus: Focus;
  private readonly state: DragState;
  readonly #wasRaised: boolean;
  private lastPointer: Point;
  private dropTarget: Entity | null = null;

  constructor(entity: Entity, press: Press, events: UIEventQueue, focus: Focus) {
    this.#entity = entity;
    this.#engine = entity.engine!;
    this.press = press;
    this.#events = events;
    this.#focus = focus;
    const start = entity.parent!.toWorld(entity);
    this.lastPointer = { ...(cameraOf(entity) ? press.startInWorld : press.start) };
    entity.set(DragState, {
      isDragging: true,
      startWorldPos: start,
      currentWorldPos: { ...start },
      pointerStartWorld: this.lastPointer,
    });
    this.state = entity.get(DragState)!;
    this.#wasRaised = entity.raised;
    entity.raised = true;
    press.isClick = false;
    events.emit(entity, 'drag_start', detailsOf(press));
  }

  canGoOn(): boolean {
    return isDraggable(this.#entity) && this.#focus.allows(this.#entity);
  }

  move(): void {
    const entity = this.#entity;
    const pointer = viewToWorld(entity, this.press.point);
    this.#follow(pointer, entity.get(Draggable)!);
    if (distance(pointer, this.lastPointer)) {
      this.lastPointer = pointer;
      this.#events.emit(entity, 'drag_move', detailsOf(this.press));
    }
    if (this.canGoOn()) this.#moveOver(this.#findDropTarget());
  }

  end(isLost: boolean): void {
    // A handler may have ended either entity since the last move.
    const cancelled = isLost || !this.canGoOn();
    const dragged = this.#entity;
    const details = detailsOf(this.press);
    this.state.isDragging = false;
    dragged.raised = this.#wasRaised;
    if (cancelled || !this.dropTarget || !this.#focus.allows(this.dropTarget)) this.#moveOver(null);
    const dropTarget = this.dropTarget;
    if (dropTarget) this.#events.emit(dropTarget, 'drop', { ...details, dragged });
    this.#events.emit(dragged, 'drag_end', { ...details, dropTarget, cancelled });
  }

  #follow(pointer: Point, { lockX, lockY, constraintMin, constraintMax }: Draggable): void {
    const entity = this.#entity;
    const state = this.state;
    for (const axis of ['x', 'y'] as const) {
      const start = state.startWorldPos[axis];
      const isLocked = axis === 'x' ? lockX : lockY;
      const wanted = isLocked ? start : start + (pointer[axis] - state.pointerStartWorld[axis]);
      const position = Math.min(
        Math.max(wanted, constraintMin?.[axis] ?? -Infinity),
        constraintMax?.[axis] ?? Infinity,
      );
      state.deltaWorld[axis] += position - state.currentWorldPos[axis];
      state.totalDeltaWorld[axis] = position - start;
      state.currentWorldPos[axis] = position;
    }
    const { x, y } = entity.parent!.toLocal(state.currentWorldPos);
    // A parent that is scaled to nothing has no place that lies under the pointer.
    if (!Number.isFinite(x + y)) return;
    const rect = entity.get(UIRect);
    if (rect) {
      for (const key of ['offsetMin', 'offsetMax'] as const)
        rect[key] = { x: rect[key].x + (x - entity.x), y: rect[key].y + (y - entity.y) };
    }
    entity.x = x;
    entity.y = y;
  }

  /** What lies on a drop target, such as an item in a slot, counts as part of it. */
  #findDropTarget(): Entity | null {
    const { world } = this.#engine;
    const rows = [...world.query(Interactable).rows, ...world.query(DropTarget).rows];
    const under = entitiesAt(
      rows.map(([entity]) => entity),
      this.press.point,
      this.#focus.modal,
    );
    const hits = reached(under.filter((entity) => !this.#entity.contains(entity)));
    for (const hit of hits) {
      const target = lineage(hit).find((entity) => entity.has(DropTarget));
      if (target && isEnabled(target) && this.#isAcceptedBy(target)) return target;
    }
    return null;
  }

  #isAcceptedBy(target: Entity): boolean {
    try {
      return target.get(DropTarget)!.accepts?.(this.#entity) ?? true;
    } catch (error) {
      this.#engine.reportError(error);
      return false;
    }
  }

  #moveOver(target: Entity | null): void {
    const before = this.dropTarget;
    if (target === before) return;
    this.dropTarget = target;
    const details = { ...detailsOf(this.press), dragged: this.#entity };
    if (before) this.#events.emit(before, 'drag_leave', details);
    if (target) this.#events.emit(target, 'drag_enter', details);
  }
}

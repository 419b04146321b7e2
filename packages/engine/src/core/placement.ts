import type { ChildList } from './child-list.js';
import type { Component } from './component.js';
import { UNIT } from './graphics/quad.js';
import { Matrix, placeBox } from './matrix.js';
import type { PlacementListener } from './watch.js';
import type { World } from './world.js';

type Editable = { -readonly [Key in keyof Placement]: Placement[Key] };

/**
 * What the engine reads of one entity in every frame. It lives apart from the entity because a walk
 * over entities of many classes is slow to find each field, and allocates for every fraction that
 * it reads. Over this one class it is quick, and allocates nothing.
 */
export class Placement {
  // What every step reads comes first, so that it shares a line of the processor's cache.
  /** The world that its entity is in. */
  world: World | undefined;
  frozen = false;
  inHud = false;
  /** Its timers, tweens and animations, which run just before its `update`. */
  taskRunner: { run(): void } | undefined;
  /** Called just before the next change, for a cache of where it or one below it is. See `watch`. */
  onEdit: ((placement: Placement) => void) | undefined;
  /** The latest step in which it was edited. */
  step: number | undefined;
  /** False if it jumped in that step. Otherwise it is drawn on its way from the `last` values. */
  slides = false;
  lastX = 0;
  lastY = 0;
  lastRotation = 0;

  childList: ChildList | undefined;
  readonly rotation: number = 0;
  readonly x: number = 0;
  readonly y: number = 0;
  readonly width: number = 0;
  readonly height: number = 0;
  readonly scaleX: number = 1;
  readonly scaleY: number = 1;
  readonly pivotX: number = 0.5;
  readonly pivotY: number = 0.5;
  alpha = 1;
  depth = 0;

  /** How often it has jumped, for whatever follows its way over several steps. */
  teleports = 0;
  /** The entity's place in its parent's `ChildList`. A sibling that came later has a greater one. */
  slot = 0;
  components: Map<Component, object> | undefined;
  listeners: PlacementListener[] | undefined;
  /** That of its entity's parent. Change it by `edit`. */
  readonly parent: Placement | undefined;

  /**
   * The only way to change the read-only numbers, as in `placement.edit().x = 5`. It tells the
   * world, so no cache of positions can miss a change. Call it for each change: do not keep the result.
   */
  edit(): Editable {
    const { world } = this;
    if (world) {
      world.hasMoved = true;
      if (this.step !== world.step) this.beginStep(world.step);
    }
    this.onEdit?.(this);
    return this;
  }

  /** Notes where it starts a step. That waits for its first edit, so what rests costs nothing. */
  beginStep(step: number): void {
    this.step = step;
    this.slides = true;
    this.lastX = this.x;
    this.lastY = this.y;
    this.lastRotation = this.rotation;
  }

  /** Until the next step, it is drawn where it is, and not on its way there. */
  jump(): void {
    this.step = this.world?.step;
    this.slides = false;
  }

  /** Has the world find out anew, before its next step, which entities update. */
  relist(): void {
    if (this.world) this.world.isListed = false;
  }

  /** Sets `out[index]` to the lowest y that the box reaches in its parent, as scaled and turned. */
  measureBottom(out: number[], index: number): void {
    if (this.rotation || this.scaleY !== 1) {
      const { b, d, f } = placeBox(scratch, scratch.reset(), this, NOW, UNIT);
      out[index] = f + Math.max(0, b) + Math.max(0, d);
    } else out[index] = this.y + this.height;
  }
}

/** Working space for one call. */
const scratch = /* @__PURE__ */ new Matrix();
/** Where things are, rather than on their way there. */
const NOW: Moment = { step: 0, rewind: 0 };

/** The instant that a picture shows. */
export interface Moment {
  /** The latest step. */
  step: number;
  /** How far before the end of that step, from 0 to 1. */
  rewind: number;
}

// An entity's children, in the order in which they came and in the order in which they draw.
//
// A game may remove children while it loops over them, so a removal never shortens the array that
// it was given. It only leaves a gap in `slots`, and the next read makes a new array. However many
// children go between two reads, they cost one pass.

import type { Entity } from './entity.js';
import { DrawOrder } from './draw-order.js';
import { finishAll } from './support/finish-all.js';

export class ChildList {
  /** True once any child has had a depth, since only then can the two orders differ. */
  hasDepths = false;

  /** Each child lies at its placement's `slot`. One that is removed leaves a gap. */
  slots: (Entity | undefined)[] = [];
  gaps = 0;

  // The rest is kept for speed, and can be made anew from the slots.
  /** What the latest read gave, and the children that have come since. */
  #list: Entity[] = [];
  /** How many of those have been removed, and the last of them. */
  #removals = 0;
  #lastRemoved: Entity | undefined;
  /** True when no loop can be running over `#list`. */
  #isListFree = false;

  #drawOrder: DrawOrder | undefined;

  /** In the order in which they came. */
  get all(): readonly Entity[] {
    if (this.#removals) this.#dropRemoved();
    this.#isListFree = false;
    return this.#list;
  }

  /** From back to front. */
  drawOrder(byBottom: boolean): readonly Entity[] {
    if (!byBottom && !this.hasDepths) return this.all;
    return (this.#drawOrder ??= new DrawOrder()).update(this.slots, byBottom);
  }

  add(child: Entity): void {
    if (this.gaps > this.slots.length / 2) this.#closeGaps();
    child['#placement'].slot = this.slots.length;
    this.slots.push(child);
    this.#list.push(child);
    this.hasDepths ||= child.depth !== 0;
  }

  remove(child: Entity): void {
    this.slots[child['#placement'].slot] = undefined;
    this.gaps++;
    this.#removals++;
    this.#lastRemoved = child;
  }

  /**
   * Calls `end` with each child, even if one throws. Whatever loop a child's handlers began is over
   * when `end` returns, so handlers that count the children that are left cost no copies.
   */
  endEach(end: (child: Entity) => void): void {
    const children = this.all;
    this.#list = [...children];
    finishAll(children, (child) => {
      end(child);
      this.#isListFree = true;
    });
  }

  /** For when `slots` has been written whole. */
  forget(): void {
    this.#removals = Infinity;
    this.#drawOrder = undefined;
  }

  #dropRemoved(): void {
    if (this.#removals > 1) {
      this.#list = this.slots.filter((child) => child !== undefined);
    } else {
      // A game may read after each of many removals, and these are far quicker than a filter.
      const index = this.#list.indexOf(this.#lastRemoved!);
      if (index === 0 && this.#isListFree) this.#list.shift();
      else this.#list = this.#list.toSpliced(index, 1);
    }
    this.#removals = 0;
    this.#lastRemoved = undefined;
  }

  #closeGaps(): void {
    const children = this.all;
    children.forEach((child, slot) => (child['#placement'].slot = slot));
    this.forget();
    this.slots = [...children];
    this.gaps = 0;
  }
}

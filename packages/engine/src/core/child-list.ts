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
  /** The one of those that has been removed, or true if there may be more. */
  #removed: Entity | boolean = false;
  /** True when no loop can be running over `#list`. */
  #isListFree = false;

  #drawOrder: DrawOrder | undefined;

  /** In the order in which they came. */
  get all(): readonly Entity[] {
    if (this.#removed === true) this.#list = this.slots.filter((child) => !!child);
    else if (this.#removed) {
      // A game may read after each of many removals, and these are far quicker than a filter.
      const index = this.#list.indexOf(this.#removed);
      if (index === 0 && this.#isListFree) this.#list.shift();
      else this.#list = this.#list.toSpliced(index, 1);
    }
    this.#removed = false;
    this.#isListFree = false;
    return this.#list;
  }

  /** From back to front. */
  drawOrder(byBottom: boolean): readonly Entity[] {
    return byBottom || this.hasDepths
      ? (this.#drawOrder ??= new DrawOrder()).update(this.slots, byBottom)
      : this.all;
  }

  add(child: Entity): void {
    if (this.gaps > this.slots.length / 2) {
      this.slots = this.slots.filter((other) => !!other);
      this.slots.forEach((other, slot) => (other!['#placement'].slot = slot));
      this.gaps = 0;
      this.forget();
    }
    child['#placement'].slot = this.slots.length;
    this.slots.push(child);
    this.#list.push(child);
    this.hasDepths ||= child.depth !== 0;
  }

  remove(child: Entity): void {
    this.slots[child['#placement'].slot] = undefined;
    this.gaps++;
    this.#removed = this.#removed ? true : child;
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
    this.#removed = true;
    this.#drawOrder = undefined;
  }
}

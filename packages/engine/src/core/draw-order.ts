// Sorts children from back to front. Little changes from one frame to the next, so it starts from
// the last order, and it sorts plain numbers, so that each child is looked at only once.

import type { Entity } from './entity.js';

/** As in `ChildList`: a child that came later lies further on, and one that has gone leaves a gap. */
type Slots = readonly (Entity | undefined)[];

export class DrawOrder {
  /** The children's slots, from back to front. Those from `#known` on are not in it yet. */
  #order: number[] = [];
  #known = 0;
  #children: Entity[] = [];
  /** For each slot, its child's depth and then its bottom. */
  readonly #keys: number[] = [];
  /** During a merge, those that are still to be placed, with the hindmost on top. */
  readonly #waiting: number[] = [];

  update(slots: Slots, byBottom: boolean): readonly Entity[] {
    const count = this.#measure(slots, byBottom);
    if (count !== this.#children.length || this.#known < slots.length) {
      while (this.#known < slots.length) this.#order.push(this.#known++);
      this.#order = this.#order.filter((slot) => slots[slot]);
      // A loop may still be running over the old one.
      this.#children = [];
    } else if (this.#isSorted()) return this.#children;
    this.#sort(0, count);
    for (let i = 0; i < count; i++) this.#children[i] = slots[this.#order[i]!]!;
    return this.#children;
  }

  /** Takes each child's keys, and returns how many children there are. */
  #measure(slots: Slots, byBottom: boolean): number {
    const keys = this.#keys;
    let count = 0;
    for (let slot = 0; slot < slots.length; slot++) {
      const placement = slots[slot]?.['#placement'];
      keys[slot * 2] = placement ? placement.depth : 0;
      keys[slot * 2 + 1] = 0;
      if (!placement) continue;
      if (byBottom) placement.measureBottom(keys, slot * 2 + 1);
      count++;
    }
    return count;
  }

  #isSorted(): boolean {
    const order = this.#order;
    for (let i = 1; i < order.length; i++) {
      if (this.#isBehind(order[i]!, order[i - 1]!)) return false;
    }
    return true;
  }

  /** A merge sort that moves only where two halves overlap: what is in order costs one pass. */
  #sort(start: number, end: number): void {
    if (end - start < 2) return;
    const order = this.#order;
    const waiting = this.#waiting;
    let next = (start + end) >> 1;
    this.#sort(start, next);
    this.#sort(next, end);
    let at = next;
    let count = 0;
    while (at > start && this.#isBehind(order[next]!, order[at - 1]!)) {
      waiting[count++] = order[--at]!;
    }
    while (count) {
      const isNext = next < end && this.#isBehind(order[next]!, waiting[count - 1]!);
      order[at++] = isNext ? order[next++]! : waiting[--count]!;
    }
  }

  #isBehind(slot: number, other: number): boolean {
    const keys = this.#keys;
    const depth = keys[slot * 2]!;
    const otherDepth = keys[other * 2]!;
    if (depth < otherDepth || depth > otherDepth) return depth < otherDepth;
    const bottom = keys[slot * 2 + 1]!;
    const otherBottom = keys[other * 2 + 1]!;
    return bottom < otherBottom || (!(bottom > otherBottom) && slot < other);
  }
}

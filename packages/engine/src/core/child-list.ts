import { lazyArray } from './support/lazy-array.js';
import type { Entity } from './entity.js';

/** How many children a game's reads may have had copied in one step before copies are put off. */
const COPY_BUDGET = 10_000;

/** An entity's children: in the order in which they came, and in the order in which they draw. */
export class ChildList {
  /** True once any child has had a depth, since only then can the two orders differ. */
  hasDepths = false;
  /** Removed children stay until the next read, which makes a removal cost constant time. */
  #items: Entity[] = [];
  /** Their slots, in the order of their removal. */
  #removed: number[] = [];
  #sorted: Entity[] | undefined;
  #copied = 0;

  /** The array is replaced rather than shortened, so a loop over it may remove children. */
  get all(): readonly Entity[] {
    this.#copied = 0;
    return this.#compact();
  }

  /** As `all`, but a game that counts the children after each of many removals pays for no copies. */
  get children(): readonly Entity[] {
    const items = this.#items;
    const removed = this.#removed;
    // Both lists only ever grow, so their present lengths are enough to find this moment again.
    const end = items.length;
    const count = removed.length;
    if (!count || (this.#copied += end) < COPY_BUDGET + end) return this.#compact();
    return lazyArray(end - count, () => {
      // This game reads more than the length, for which a plain array is faster.
      this.#copied = -1e9;
      return without(items.slice(0, end), removed.slice(0, count));
    });
  }

  add(child: Entity): void {
    if (this.#removed.length * 2 > this.#items.length) this.#compact();
    child['#placement'].slot = this.#items.push(child) - 1;
    this.hasDepths ||= child.depth !== 0;
    this.#sorted = undefined;
  }

  remove(child: Entity): void {
    this.#removed.push(child['#placement'].slot);
    this.#sorted = undefined;
  }

  drawOrder(byBottom: boolean): readonly Entity[] {
    if (!byBottom && !this.hasDepths) return this.all;
    return sort((this.#sorted ??= [...this.all]), byBottom);
  }

  #compact(): Entity[] {
    if (this.#removed.length) {
      this.#items = without(this.#items, this.#removed);
      this.#items.forEach((child, slot) => (child['#placement'].slot = slot));
      this.#removed = [];
    }
    return this.#items;
  }
}

function without(items: readonly Entity[], slots: readonly number[]): Entity[] {
  const kept: (Entity | undefined)[] = [...items];
  for (const slot of slots) kept[slot] = undefined;
  return kept.filter(Boolean) as Entity[];
}

/** From one frame to the next little changes, and an insertion sort mends that in place. */
function sort(items: Entity[], byBottom: boolean): Entity[] {
  let movesLeft = items.length * 8;
  for (let i = 1; i < items.length; i++) {
    const item = items[i]!;
    let j = i;
    for (; j > 0 && item['#placement'].isBehind(items[j - 1]!['#placement'], byBottom); j--) {
      items[j] = items[j - 1]!;
    }
    items[j] = item;
    movesLeft -= i - j;
    if (movesLeft < 0) {
      return items.sort((a, b) => (a['#placement'].isBehind(b['#placement'], byBottom) ? -1 : 1));
    }
  }
  return items;
}

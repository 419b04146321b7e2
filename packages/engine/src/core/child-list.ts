import type { Entity } from './entity.js';

/** An entity's children: in the order in which they came, and in the order in which they draw. */
export class ChildList {
  /** True once any child has had a depth, since only then can the two orders differ. */
  hasDepths = false;
  /** Removed children stay until the next read, which makes a removal cost constant time. */
  #items: Entity[] = [];
  #removed = 0;
  #sorted: Entity[] | undefined;

  /** The array is replaced rather than shortened, so a loop over it may remove children. */
  get all(): readonly Entity[] {
    if (this.#removed) this.#compact();
    return this.#items;
  }

  add(child: Entity): void {
    if (this.#removed * 2 > this.#items.length) this.#compact();
    child['#placement'].slot = this.#items.push(child) - 1;
    this.hasDepths ||= child.depth !== 0;
    this.#sorted = undefined;
  }

  remove(child: Entity): void {
    child['#placement'].slot = -1;
    this.#removed++;
    this.#sorted = undefined;
  }

  inDrawOrder(byBottom: boolean): readonly Entity[] {
    if (!byBottom && !this.hasDepths) return this.all;
    return sort((this.#sorted ??= [...this.all]), byBottom);
  }

  #compact(): void {
    const items: Entity[] = [];
    this.#items.forEach((child, slot) => {
      if (child['#placement'].slot === slot && child.parent?.['#placement'].childList === this) {
        child['#placement'].slot = items.push(child) - 1;
      }
    });
    this.#items = items;
    this.#removed = 0;
  }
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
    if (movesLeft < 0) return sortAfresh(items, byBottom);
  }
  return items;
}

function sortAfresh(items: Entity[], byBottom: boolean): Entity[] {
  return items.sort((a, b) => (a['#placement'].isBehind(b['#placement'], byBottom) ? -1 : 1));
}

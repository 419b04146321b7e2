/** A binary heap of numbers, which gives back the one of least priority first. */
export class MinHeap {
  readonly #items: number[] = [];
  readonly #priorities: number[] = [];

  push(item: number, priority: number): void {
    const items = this.#items;
    const priorities = this.#priorities;
    let hole = items.length;
    items.push(item);
    priorities.push(priority);
    for (let parent = (hole - 1) >> 1; hole > 0 && priorities[parent]! > priority;) {
      items[hole] = items[parent]!;
      priorities[hole] = priorities[parent]!;
      hole = parent;
      parent = (hole - 1) >> 1;
    }
    items[hole] = item;
    priorities[hole] = priority;
  }

  pop(): number | undefined {
    const items = this.#items;
    const priorities = this.#priorities;
    if (items.length <= 1) {
      priorities.pop();
      return items.pop();
    }
    const least = items[0];
    const item = items.pop()!;
    const priority = priorities.pop()!;
    let hole = 0;
    for (let child = 1; child < items.length; child = hole * 2 + 1) {
      if (child + 1 < items.length && priorities[child + 1]! < priorities[child]!) child++;
      if (priorities[child]! >= priority) break;
      items[hole] = items[child]!;
      priorities[hole] = priorities[child]!;
      hole = child;
    }
    items[hole] = item;
    priorities[hole] = priority;
    return least;
  }
}

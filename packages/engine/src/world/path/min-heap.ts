/** A binary heap of numbers, which gives back the one of least priority first. It keeps its memory. */
export class MinHeap {
  /** The least is first. */
  readonly priorities = [NaN];
  count = 0;
  readonly #items: number[] = [];

  /** Short enough to be inlined, so that `priority` is not allocated. */
  push(item: number, priority: number): void {
    this.priorities[this.count] = priority;
    this.#raise(item);
  }

  pop(): number | undefined {
    if (this.count === 0) return undefined;
    const items = this.#items;
    const { priorities } = this;
    const count = --this.count;
    const least = items[0];
    const priority = priorities[count]!;
    let hole = 0;
    for (let child = 1; child < count; child = hole * 2 + 1) {
      if (child + 1 < count && priorities[child + 1]! < priorities[child]!) child++;
      if (priorities[child]! >= priority) break;
      items[hole] = items[child]!;
      priorities[hole] = priorities[child]!;
      hole = child;
    }
    items[hole] = items[count]!;
    priorities[hole] = priority;
    return least;
  }

  #raise(item: number): void {
    const items = this.#items;
    const { priorities } = this;
    let hole = this.count++;
    const priority = priorities[hole]!;
    for (let parent = (hole - 1) >> 1; hole > 0 && priorities[parent]! > priority;) {
      items[hole] = items[parent]!;
      priorities[hole] = priorities[parent]!;
      hole = parent;
      parent = (hole - 1) >> 1;
    }
    items[hole] = item;
    priorities[hole] = priority;
  }
}

// The cells that a flood has reached, cheapest first. On even ground, the cells that are reached by
// steps of one length come in order already, so they wait in a plain line, and only the others in a heap.

import { MinHeap } from './min-heap.js';

/** Cells whose totals never fall. */
class Line {
  readonly cells: number[] = [];
  readonly totals = [NaN];
  head = 0;
  tail = 0;
}

export class Frontier {
  readonly #totals: Float64Array;
  readonly #bySide = new Line();
  readonly #byCorner = new Line();
  readonly #heap = new MinHeap();

  /** `totals` holds the cost of each cell's way, which is read when the cell is added. */
  constructor(totals: Float64Array) {
    this.#totals = totals;
  }

  clear(): void {
    this.#bySide.head = this.#bySide.tail = this.#byCorner.head = this.#byCorner.tail = 0;
    this.#heap.count = 0;
  }

  add(cell: number, isByCorner: boolean): void {
    const total = this.#totals[cell]!;
    const line = isByCorner ? this.#byCorner : this.#bySide;
    if (line.head < line.tail && total < line.totals[line.tail - 1]!) {
      this.#heap.push(cell, total);
    } else {
      line.cells[line.tail] = cell;
      line.totals[line.tail++] = total;
    }
  }

  take(): number | undefined {
    const heap = this.#heap;
    const side = this.#bySide;
    const corner = this.#byCorner;
    const isSideFirst =
      corner.head === corner.tail ||
      (side.head < side.tail && side.totals[side.head]! <= corner.totals[corner.head]!);
    const line = isSideFirst ? side : corner;
    const isHeapFirst =
      line.head === line.tail || (heap.count > 0 && heap.priorities[0]! < line.totals[line.head]!);
    return isHeapFirst ? heap.pop() : line.cells[line.head++];
  }
}

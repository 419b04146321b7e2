import type { Extent } from './extent.js';

/** The side of a cell, in pixels. */
export const CELL = 256;
/** What covers more cells than this is cheaper to test every time than to file in each. */
const MAX_CELLS = 64;

/** Finds the items that lie near a part of the plane. An item must not change while it is here. */
export class Cells<T extends Extent> {
  readonly #cells = new Map<number, Set<T>>();
  readonly #large = new Set<T>();

  add(item: T): void {
    const keys = cellKeys(item, MAX_CELLS);
    if (!keys) this.#large.add(item);
    for (const key of keys ?? []) {
      this.#cells.set(key, (this.#cells.get(key) ?? new Set<T>()).add(item));
    }
  }

  delete(item: T): void {
    this.#large.delete(item);
    for (const key of cellKeys(item, MAX_CELLS) ?? []) {
      const cell = this.#cells.get(key)!;
      cell.delete(item);
      if (!cell.size) this.#cells.delete(key);
    }
  }

  /** Every item that touches `area`, once, and some more that lie near it. */
  near(area: Extent): T[] {
    const found = new Set(this.#large);
    for (const key of cellKeys(area, this.#cells.size) ?? this.#cells.keys()) {
      for (const item of this.#cells.get(key) ?? []) found.add(item);
    }
    return [...found];
  }
}

/** The cells that an extent touches, or undefined if there are more than `limit`. */
function cellKeys({ left, top, right, bottom }: Extent, limit: number): Set<number> | undefined {
  const firstColumn = Math.floor(left / CELL);
  const firstRow = Math.floor(top / CELL);
  const columns = Math.max(0, Math.floor(right / CELL) - firstColumn + 1);
  const rows = Math.max(0, Math.floor(bottom / CELL) - firstRow + 1);
  if (!(columns * rows <= limit)) return undefined;
  const keys = new Set<number>();
  for (let i = 0; i < columns * rows; i++) {
    const column = firstColumn + (i % columns);
    const row = firstRow + Math.floor(i / columns);
    // Cells that are millions of pixels apart share a key, which only makes more items near.
    keys.add(((row & 0x7fff) << 15) | (column & 0x7fff));
  }
  return keys;
}

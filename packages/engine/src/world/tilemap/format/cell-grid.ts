import type { Rect } from '../../../core/geometry/index.js';

const SHIFT = 5;
const SIDE = 1 << SHIFT;
const MASK = SIDE - 1;
/** Tiled measures an infinite map in squares of this many cells. */
const TILED_CHUNK = 16;

/** The global tile ids that a layer was made with, in square blocks that exist only where there are tiles. */
export class CellGrid {
  /** The columns and rows that have held tiles, rounded out to Tiled's chunks. */
  readonly used: Rect = { x: 0, y: 0, width: 0, height: 0 };
  /** How many cells take memory. */
  allocated = 0;

  readonly #blocks = new Map<number, Map<number, Int32Array>>();

  /** The id with its flips, as a signed integer; 0 for an empty cell. */
  get(column: number, row: number): number {
    const block = this.#blocks.get(row >> SHIFT)?.get(column >> SHIFT);
    return block ? block[(row & MASK) * SIDE + (column & MASK)]! : 0;
  }

  /** Copies in `gids`, which fill `area` row by row. */
  write(area: Rect, gids: ArrayLike<number>): void {
    let index = 0;
    for (let row = area.y; row < area.y + area.height; row++) {
      let block: Int32Array | undefined;
      for (let column = area.x; column < area.x + area.width; column++) {
        const gid = gids[index++]!;
        if (column % TILED_CHUNK === 0) block = undefined;
        if (gid) block ??= this.#claim(column, row);
        if (block) block[(row & MASK) * SIDE + (column & MASK)] = gid;
      }
    }
  }

  set(column: number, row: number, gid: number): void {
    this.#claim(column, row)[(row & MASK) * SIDE + (column & MASK)] = gid;
  }

  /** Visits the cells that hold tiles. */
  forEach(visit: (column: number, row: number, gid: number) => void): void {
    for (const [y, band] of this.#blocks) {
      for (const [x, block] of band) {
        for (let i = 0; i < block.length; i++) {
          if (block[i]) visit(x * SIDE + (i & MASK), y * SIDE + (i >> SHIFT), block[i]!);
        }
      }
    }
  }

  /** The block for a cell that is about to hold a tile. */
  #claim(column: number, row: number): Int32Array {
    includeCell(this.used, column, row);
    let band = this.#blocks.get(row >> SHIFT);
    if (!band) this.#blocks.set(row >> SHIFT, (band = new Map()));
    let block = band.get(column >> SHIFT);
    if (!block) {
      band.set(column >> SHIFT, (block = new Int32Array(SIDE * SIDE)));
      this.allocated += block.length;
    }
    return block;
  }
}

/** Widens `area` to take in the whole of Tiled's chunk around a cell. */
export function includeCell(area: Rect, column: number, row: number): Rect {
  const x = column & -TILED_CHUNK;
  const y = row & -TILED_CHUNK;
  if (!area.width) Object.assign(area, { x, y });
  area.width = Math.max(area.x + area.width, x + TILED_CHUNK) - Math.min(area.x, x);
  area.height = Math.max(area.y + area.height, y + TILED_CHUNK) - Math.min(area.y, y);
  area.x = Math.min(area.x, x);
  area.y = Math.min(area.y, y);
  return area;
}

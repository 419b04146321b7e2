import type { Rect } from '../../../core/geometry/index.js';
import { ID_BITS } from './gid.js';

const SHIFT = 5;
const SIDE = 1 << SHIFT;
const MASK = SIDE - 1;
/** Tiled measures an infinite map in squares of this many cells. */
const TILED_CHUNK = 16;

/** How many cells of an area hold each id. */
interface Census {
  readonly area: Readonly<Rect>;
  readonly counts: Map<number, number>;
}

/** The global tile ids of one layer, in square blocks that exist only where there are tiles. */
export class CellGrid {
  /** The columns and rows that have held tiles, rounded out to Tiled's chunks. */
  readonly used: Rect = { x: 0, y: 0, width: 0, height: 0 };
  /** How many cells take memory. */
  allocated = 0;

  readonly #blocks = new Map<number, Map<number, Int32Array>>();
  /** Taken when first asked for, and then kept up by `set`. */
  #census: Census | undefined;

  /** The id with its flips, as a signed integer; 0 for an empty cell. */
  get(column: number, row: number): number {
    const block = this.#blocks.get(row >> SHIFT)?.get(column >> SHIFT);
    return block ? block[(row & MASK) * SIDE + (column & MASK)]! : 0;
  }

  /** Copies in `gids`, which fill `area` row by row. */
  write(area: Rect, gids: ArrayLike<number>): void {
    this.#census = undefined;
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
    const before = this.get(column, row);
    if (gid || before) this.#claim(column, row)[(row & MASK) * SIDE + (column & MASK)] = gid;
    if (this.#census && holds(this.#census.area, column, row)) {
      tally(this.#census, before, -1);
      tally(this.#census, gid, 1);
    }
  }

  /** Each id that a cell of `area` holds, without its flips. 0 is among them if a cell is empty. */
  idsIn(area: Readonly<Rect>): Iterable<number> {
    if (this.#census?.area !== area) this.#census = this.#takeCensus(area);
    return this.#census.counts.keys();
  }

  #takeCensus(area: Readonly<Rect>): Census {
    const census: Census = { area, counts: new Map() };
    let empty = area.width * area.height;
    for (const [y, band] of this.#blocks) {
      for (const [x, block] of band) {
        for (let i = 0; i < block.length; i++) {
          if (!block[i] || !holds(area, x * SIDE + (i & MASK), y * SIDE + (i >> SHIFT))) continue;
          tally(census, block[i]!, 1);
          empty--;
        }
      }
    }
    tally(census, 0, empty);
    return census;
  }

  /** The block for a cell that is about to hold a tile. */
  #claim(column: number, row: number): Int32Array {
    const { used } = this;
    const x = column & -TILED_CHUNK;
    const y = row & -TILED_CHUNK;
    if (!used.width) Object.assign(used, { x, y });
    used.width = Math.max(used.x + used.width, x + TILED_CHUNK) - Math.min(used.x, x);
    used.height = Math.max(used.y + used.height, y + TILED_CHUNK) - Math.min(used.y, y);
    used.x = Math.min(used.x, x);
    used.y = Math.min(used.y, y);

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

function holds({ x, y, width, height }: Readonly<Rect>, column: number, row: number): boolean {
  return column >= x && row >= y && column < x + width && row < y + height;
}

function tally({ counts }: Census, gid: number, change: number): void {
  const id = gid & ID_BITS;
  const count = (counts.get(id) ?? 0) + change;
  if (count) counts.set(id, count);
  else counts.delete(id);
}

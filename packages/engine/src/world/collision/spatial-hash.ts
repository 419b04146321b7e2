// A spatial hash with one grid for each scale of solid, and of trigger. A body is filed once, under the cell of its
// top left corner, in the finest grid whose cells are as large as it is. So a huge box costs the
// same as a small one. The grids are flat lists of numbers: a search of a large world stays in the
// processor's cache, and moving allocates nothing.

import type { Body, BodyList } from './body.js';
import type { Edges } from './edges.js';

const SCALE_STEP = 4;
const ROW_STRIDE = 0x9e3779b1;
/** Makes up for the rounding of a size that is worked out from two edges. */
const SIZE_MARGIN = 1.000001;
const END = -1;

export class HashLevel {
  readonly cellSize: number;
  readonly holdsTriggers: boolean;
  /** By bucket: the first slot of its chain. */
  #heads = new Int32Array(1).fill(END);
  // By slot: the body, its four edges, its bucket, and the next slot in that bucket.
  readonly #bodies: Body[] = [];
  readonly #edges: number[] = [];
  readonly #buckets: number[] = [];
  readonly #next: number[] = [];
  // How far right of and below its corner any body here has reached.
  #reachX = 0;
  #reachY = 0;
  readonly #found: number[] = [];

  constructor(cellSize: number, holdsTriggers: boolean) {
    this.cellSize = cellSize;
    this.holdsTriggers = holdsTriggers;
  }

  get bodies(): readonly Body[] {
    return this.#bodies;
  }

  /** Adds `body`, or refiles it after a change. */
  place(body: Body): void {
    const { edges, notes } = body;
    this.#reachX = Math.max(this.#reachX, (edges[2] - edges[0]) * SIZE_MARGIN);
    this.#reachY = Math.max(this.#reachY, (edges[3] - edges[1]) * SIZE_MARGIN);
    const isNew = notes.level !== this;
    if (isNew) {
      notes.level?.remove(body);
      if (this.#bodies.length * 2 >= this.#heads.length) this.#grow();
      notes.level = this;
      notes.slot = this.#bodies.push(body) - 1;
    }
    for (let side = 0; side < 4; side++) this.#edges[notes.slot * 4 + side] = edges[side]!;
    if (!isNew && this.#bucketOf(notes.slot) === this.#buckets[notes.slot]) return;
    if (!isNew) this.#unlink(notes.slot);
    this.#link(notes.slot);
  }

  /** The last body takes over the slot, so that there are no gaps. */
  remove(body: Body): void {
    const { slot } = body.notes;
    const last = this.#bodies.pop()!;
    const lastSlot = last.notes.slot;
    this.#unlink(slot);
    body.notes.level = undefined;
    if (last === body) return;
    this.#unlink(lastSlot);
    this.#edges.copyWithin(slot * 4, lastSlot * 4, lastSlot * 4 + 4);
    this.#bodies[slot] = last;
    last.notes.slot = slot;
    this.#link(slot);
  }

  /** Lets go of every body. The level is of no use afterward. */
  discard(): void {
    for (const body of this.#bodies) body.notes.level = undefined;
  }

  search(area: Edges, found: BodyList, searchId: number): void {
    for (let i = 0, count = this.#findSlots(area); i < count; i++) {
      const body = this.#bodies[this.#found[i]!]!;
      if (body.notes.foundIn !== searchId) found.add(body);
      body.notes.foundIn = searchId;
    }
  }

  /** Lists in `#found` the slots that meet `area`, some perhaps twice, and returns how many. */
  #findSlots(area: Edges): number {
    const found = this.#found;
    const edges = this.#edges;
    const heads = this.#heads;
    const next = this.#next;
    const size = this.#bodies.length;
    const left = Math.floor((area[0] - this.#reachX) / this.cellSize);
    const top = Math.floor((area[1] - this.#reachY) / this.cellSize);
    const columns = Math.floor(area[2] / this.cellSize) - left + 1;
    const rows = Math.floor(area[3] / this.cellSize) - top + 1;
    let count = 0;
    // Trying every body bounds the cost of a huge area, and serves where cells outrun 32 bits.
    if (!(columns * rows < size) || (left | 0) !== left || (top | 0) !== top) {
      for (let slot = 0; slot < size; slot++) if (meets(edges, slot, area)) found[count++] = slot;
      return count;
    }
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const bucket = this.#bucketAt((left + column) | 0, (top + row) | 0);
        for (let slot = heads[bucket]!; slot !== END; slot = next[slot]!) {
          // With no branch, which in a crowd the processor would often guess wrong.
          found[count] = slot;
          count += meets(edges, slot, area);
        }
      }
    }
    return count;
  }

  #bucketAt(column: number, row: number): number {
    return (column + Math.imul(row, ROW_STRIDE)) & (this.#heads.length - 1);
  }

  #bucketOf(slot: number): number {
    const column = Math.floor(this.#edges[slot * 4]! / this.cellSize) | 0;
    const row = Math.floor(this.#edges[slot * 4 + 1]! / this.cellSize) | 0;
    return this.#bucketAt(column, row);
  }

  #link(slot: number): void {
    const bucket = (this.#buckets[slot] = this.#bucketOf(slot));
    this.#next[slot] = this.#heads[bucket]!;
    this.#heads[bucket] = slot;
  }

  #unlink(slot: number): void {
    const next = this.#next;
    const bucket = this.#buckets[slot]!;
    let before = this.#heads[bucket]!;
    if (before === slot) {
      this.#heads[bucket] = next[slot]!;
      return;
    }
    while (next[before] !== slot) before = next[before]!;
    next[before] = next[slot]!;
  }

  #grow(): void {
    this.#heads = new Int32Array(this.#heads.length * 2).fill(END);
    for (let slot = 0; slot < this.#bodies.length; slot++) this.#link(slot);
  }
}

/** 1 if the edges in `slot` overlap or touch `area`, and else 0. */
function meets(edges: readonly number[], slot: number, area: Edges): number {
  const at = slot << 2;
  const across = +(edges[at]! <= area[2]) & +(edges[at + 2]! >= area[0]);
  return across & +(edges[at + 1]! <= area[3]) & +(edges[at + 3]! >= area[1]);
}

export class SpatialHash {
  readonly #cellSize: number;
  readonly #levels: HashLevel[] = [];

  constructor(cellSize: number) {
    this.#cellSize = cellSize;
  }

  /** Adds `body`, or refiles it after a change. */
  place(body: Body): void {
    const { edges } = body;
    const size = Math.max(edges[2] - edges[0], edges[3] - edges[1]) / SIZE_MARGIN;
    let cellSize = this.#cellSize;
    while (cellSize < size) cellSize *= SCALE_STEP;
    const levels = this.#levels;
    let index = 0;
    for (; index < levels.length; index++) {
      const level = levels[index]!;
      if (level.cellSize === cellSize && level.holdsTriggers === body.trigger) break;
    }
    if (index === levels.length) levels.push(new HashLevel(cellSize, body.trigger));
    levels[index]!.place(body);
  }

  get bodies(): Body[] {
    return this.#levels.flatMap(({ bodies }) => bodies);
  }

  /** Starts again with just these. */
  rebuild(bodies: Iterable<Body>): void {
    for (const level of this.#levels.splice(0)) level.discard();
    for (const body of bodies) this.place(body);
  }

  /** Adds to `found` the bodies that overlap or touch `area`. */
  search(area: Edges, found: BodyList, searchId: number, withTriggers: boolean): void {
    for (let i = 0; i < this.#levels.length; i++) {
      const level = this.#levels[i]!;
      if (withTriggers || !level.holdsTriggers) level.search(area, found, searchId);
    }
  }
}

// Pushes overlapping circles apart, on numbers alone. Sharing each push evenly would let a crowd
// that presses inward collapse, since pressure would travel one neighbor a step. So of two circles
// the one farther from the middle of their clump gives way, and clumps are settled from the middle
// outward: the push reaches the rim in one pass, and a crowd of any size keeps its spacing.

import { mix } from '../recent.js';

/** Circles this near, in parts of their radii, may come to overlap within the call. */
const NEAR = 1.2;
/** Of a cell that holds more, each circle sees only some. This bounds the cost of a heap. */
const MAX_SEEN = 12;
const PASSES = 3;
const ROW_STRIDE = 0x9e3779b1;

/** Indexes, grouped by a small whole number. */
class Groups {
  readonly keys: number[] = [];
  /** The indexes, by key. */
  readonly sorted: number[] = [];
  /** Where each key's indexes start in `sorted`. */
  readonly starts: number[] = [];

  sort(count: number, keyCount: number): void {
    const { keys, sorted, starts } = this;
    for (let key = 0; key <= keyCount; key++) starts[key] = 0;
    for (let i = 0; i < count; i++) {
      starts[keys[i]!]!++;
      sorted[i] = 0;
    }
    for (let key = 0; key < keyCount; key++) starts[key + 1]! += starts[key]!;
    for (let i = count - 1; i >= 0; i--) sorted[--starts[keys[i]!]!] = i;
  }
}

export class Packing {
  // By circle.
  readonly x = [NaN];
  readonly y = [NaN];
  readonly radius = [NaN];
  count = 0;

  #cellSize = NaN;
  readonly #cells = new Groups();
  readonly #columns: number[] = [];
  readonly #rows: number[] = [];
  /** Two circles after two circles that are near each other. */
  readonly #pairs: number[] = [];
  #pairCount = 0;
  /** By pair: how far apart they are to be after the call. */
  readonly #spacing = [NaN];
  readonly #order = new Groups();
  /** By circle: another of its clump, which in the end leads to the one that stands for it. */
  readonly #clump: number[] = [];
  /** By clump: its count, and the sums of its x and y. */
  readonly #sums = [NaN];
  /** By circle: how far it is from the middle of its clump. */
  readonly #outness = [NaN];

  /** `strength` is the part of an overlap that one call takes away. */
  run(strength: number): void {
    this.#findPairs();
    this.#spacePairs(strength);
    this.#orderPairs();
    const { sorted } = this.#order;
    for (let pass = 0; pass < PASSES; pass++) {
      for (let i = 0; i < this.#pairCount; i++) this.#part(sorted[i]!);
    }
  }

  #findPairs(): void {
    const { x, y, radius, count } = this;
    let sum = 0;
    for (let i = 0; i < count; i++) sum += radius[i]!;
    const size = (this.#cellSize = (2 * NEAR * sum) / count || 1);
    const mask = (2 << (32 - Math.clz32(count))) - 1;
    for (let i = 0; i < count; i++) {
      const column = (this.#columns[i] = Math.floor(x[i]! / size) | 0);
      const row = (this.#rows[i] = Math.floor(y[i]! / size) | 0);
      this.#cells.keys[i] = (column + Math.imul(row, ROW_STRIDE)) & mask;
      this.#clump[i] = i;
    }
    this.#cells.sort(count, mask + 1);

    this.#pairCount = 0;
    for (let i = 0; i < count; i++) {
      const span = Math.ceil((2 * NEAR * radius[i]!) / size - 1e-6);
      if (4 * span * span > count) {
        for (let other = 0; other < count; other++) this.#consider(i, other, 1);
      } else {
        this.#searchAround(i, span, mask);
      }
    }
  }

  #searchAround(circle: number, span: number, mask: number): void {
    const { starts, sorted } = this.#cells;
    const columns = this.#columns;
    const rows = this.#rows;
    for (let down = -span; down <= span; down++) {
      const row = (rows[circle]! + down) | 0;
      for (let right = -span, cells: number; right <= span; right += cells) {
        const column = (columns[circle]! + right) | 0;
        const key = (column + Math.imul(row, ROW_STRIDE)) & mask;
        const start = starts[key]!;
        // The cells of a row lie side by side in `sorted`, so one loop takes them all if they hold few.
        cells = span - right + 1;
        if (key + cells > mask + 1 || starts[key + cells]! - start > MAX_SEEN) cells = 1;
        const length = starts[key + cells]! - start;
        for (let i = 0; i < length && i < MAX_SEEN; i++) {
          const other = sorted[start + (length > MAX_SEEN ? (circle + i) % length : i)]!;
          const isHere = +((columns[other]! - column) >>> 0 < cells) & +(rows[other] === row);
          this.#consider(circle, other, isHere);
        }
      }
    }
  }

  /**
   * The larger of two circles, which searches farther, makes them a pair, if `counts` is 1. This
   * has no branch, since the processor could guess none of them.
   */
  #consider(a: number, b: number, counts: number): void {
    const { x, y, radius } = this;
    const dx = x[b]! - x[a]!;
    const dy = y[b]! - y[a]!;
    const touching = radius[a]! + radius[b]!;
    const isNear = +(dx * dx + dy * dy < touching * touching * NEAR * NEAR);
    const isLarger = +(radius[a]! > radius[b]!) | (+(radius[a] === radius[b]) & +(b > a));
    this.#pairs[this.#pairCount * 2] = a;
    this.#pairs[this.#pairCount * 2 + 1] = b;
    this.#pairCount += counts & isNear & isLarger;
  }

  #spacePairs(strength: number): void {
    const { x, y, radius } = this;
    for (let pair = 0; pair < this.#pairCount; pair++) {
      const a = this.#pairs[pair * 2]!;
      const b = this.#pairs[pair * 2 + 1]!;
      const dx = x[b]! - x[a]!;
      const dy = y[b]! - y[a]!;
      const touching = radius[a]! + radius[b]!;
      const overlap = Math.max(0, touching - Math.sqrt(dx * dx + dy * dy));
      this.#spacing[pair] = touching - overlap * (1 - strength);
      this.#clump[this.#clumpOf(b)] = this.#clumpOf(a);
    }
  }

  #clumpOf(circle: number): number {
    const clump = this.#clump;
    while (clump[circle] !== circle) circle = clump[circle] = clump[clump[circle]!]!;
    return circle;
  }

  /** From the middle of each clump outward. */
  #orderPairs(): void {
    const { x, y, count } = this;
    const sums = this.#sums;
    const outness = this.#outness;
    for (let i = 0; i < count * 3; i++) sums[i] = 0;
    for (let i = 0; i < count; i++) {
      const at = this.#clumpOf(i) * 3;
      sums[at]!++;
      sums[at + 1]! += x[i]!;
      sums[at + 2]! += y[i]!;
    }
    for (let i = 0; i < count; i++) {
      const at = this.#clumpOf(i) * 3;
      const dx = x[i]! - sums[at + 1]! / sums[at]!;
      const dy = y[i]! - sums[at + 2]! / sums[at]!;
      outness[i] = Math.sqrt(dx * dx + dy * dy);
    }
    const pairs = this.#pairs;
    for (let i = 0; i < this.#pairCount; i++) {
      const outer = Math.max(outness[pairs[i * 2]!]!, outness[pairs[i * 2 + 1]!]!);
      this.#order.keys[i] = Math.min(count, (outer / this.#cellSize) * 4) | 0;
    }
    this.#order.sort(this.#pairCount, count + 1);
  }

  #part(pair: number): void {
    const { x, y, radius } = this;
    const a = this.#pairs[pair * 2]!;
    const b = this.#pairs[pair * 2 + 1]!;
    const spacing = this.#spacing[pair]!;
    let dx = x[b]! - x[a]!;
    let dy = y[b]! - y[a]!;
    if (dx * dx + dy * dy >= spacing * spacing) return;
    let apart = Math.sqrt(dx * dx + dy * dy);
    const push = spacing - apart;
    if (apart === 0) {
      // Any way will do, so long as it differs from pair to pair and is the same in every run.
      const hash = mix(mix(1, a), b);
      dx = (hash & 0xff) - 127.5;
      dy = ((hash >> 8) & 0xff) - 127.5;
      apart = Math.sqrt(dx * dx + dy * dy);
    }
    // The outer one gives way, and otherwise the smaller.
    const outward = Math.max(-1, Math.min(1, (this.#outness[b]! - this.#outness[a]!) / spacing));
    const weightA = radius[a]! * radius[a]! * (1 + outward * 0.9);
    const weightB = radius[b]! * radius[b]! * (1 - outward * 0.9);
    const shareB = weightA / (weightA + weightB);
    const pushX = (dx / apart) * push;
    const pushY = (dy / apart) * push;
    x[a]! -= pushX * (1 - shareB);
    y[a]! -= pushY * (1 - shareB);
    x[b]! += pushX * shareB;
    y[b]! += pushY * shareB;
  }
}

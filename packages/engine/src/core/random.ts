import { check } from './support/check.js';

/** Seeded random numbers (Mulberry32): the same sequence in every browser and in Node. */
export class Random {
  /** The position in the sequence, a 32-bit integer. Save it and set it to go on from there. */
  state = 0;
  private origin = 0;

  constructor(seed: number | string) {
    this.seed = seed;
  }

  /** Setting it starts that seed's sequence from its beginning. A string reads back as a number. */
  get seed(): number {
    return this.origin;
  }
  set seed(given: number | string) {
    const seed = typeof given === 'string' ? hashText(given) : given;
    check(Number.isFinite(seed), 'seed', 'a finite number or a string', given);
    this.origin = seed;
    // A fraction and the high bits count too, so that 0.1 and 0.2 are different seeds.
    this.state = seed ^ ((seed % 1) * 0x100000000) ^ (seed / 0x100000000);
  }

  /** A number from `min` (default 0) up to, but not including, `max` (default 1). */
  float(min = 0, max = 1): number {
    let bits = (this.state = (this.state + 0x6d2b79f5) | 0);
    bits = Math.imul(bits ^ (bits >>> 15), bits | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return min + (((bits ^ (bits >>> 14)) >>> 0) / 0x100000000) * (max - min);
  }

  /** A whole number from `min` to `max`, both included. */
  integer(min: number, max: number): number {
    check(Number.isInteger(min), 'min', 'a whole number', min);
    check(Number.isInteger(max) && max >= min, 'max', 'a whole number, min or more', max);
    return min + Math.floor(this.float() * (max - min + 1));
  }

  /** One of the items, each as likely as any other. An empty list throws. */
  pick<T>(items: readonly T[]): T {
    check(items?.length, 'The list to pick from', 'an array of 1 or more', items);
    return items[this.integer(0, items.length - 1)]!;
  }

  /** Shuffles `items` in place and returns it. */
  shuffle<T>(items: T[]): T[] {
    for (let i = items.length - 1; i > 0; i--) {
      const j = this.integer(0, i);
      [items[i], items[j]] = [items[j]!, items[i]!];
    }
    return items;
  }
}

/** FNV-1a, over UTF-16 units. It must never change: a game's levels may follow from it. */
function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

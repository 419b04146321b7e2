/** In units of about one small object. */
const CAPACITY = 32_768;

/** Folds a whole number into a hash that is small enough never to be stored on the heap. */
export function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x2c1b3c6d);
  return (product ^ (product >>> 15)) & 0x3fffffff;
}

/** Values that are kept for reuse, by their hashes. */
export class Recent<T> extends Map<number, T> {
  #weight = 0;

  keep(hash: number, value: T, weight: number): T {
    this.#weight += weight;
    this.set(hash, value);
    return value;
  }

  /** Starts again if it is full, which bounds its memory. */
  trim(): void {
    if (this.#weight < CAPACITY) return;
    this.#weight = 0;
    this.clear();
  }
}

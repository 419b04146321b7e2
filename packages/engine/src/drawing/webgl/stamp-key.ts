/** Under 2³⁰, which V8 holds without wrapping it. */
const MAX_HASH = 0x1fffffff;

/** All that decides how a stamp looks, one value after another. One key is filled anew for each look-up. */
export class StampKey {
  /** Equal keys have the same. */
  hash = 0;
  // Kept apart, since a list that holds strings too would wrap each fraction.
  #numbers: number[] = [];
  #strings: string[] = [];
  readonly #stringHashes: number[] = [];
  #numberCount = 0;
  #stringCount = 0;
  #markedHash = 0;
  #markedCount = 0;

  clear(): void {
    this.hash = this.#numberCount = this.#stringCount = 0;
  }

  /** Notes how far the key has come, for keys that differ only in the numbers that follow. */
  mark(): void {
    this.#markedHash = this.hash;
    this.#markedCount = this.#numberCount;
  }

  backToMark(): void {
    this.hash = this.#markedHash;
    this.#numberCount = this.#markedCount;
  }

  addNumber(value: number): void {
    this.#numbers[this.#numberCount++] = value;
    this.#stir(value * 4096);
  }

  addString(value: string): void {
    const index = this.#stringCount++;
    // One label after another mostly has the same font and color.
    if (value !== this.#strings[index]) {
      let hash = 0;
      for (let i = 0; i < value.length; i++) hash = (hash * 31 + value.charCodeAt(i)) & MAX_HASH;
      this.#strings[index] = value;
      this.#stringHashes[index] = hash;
    }
    this.#stir(this.#stringHashes[index]!);
  }

  copy(): StampKey {
    const copy = new StampKey();
    copy.hash = this.hash;
    copy.#numbers = this.#numbers.slice(0, (copy.#numberCount = this.#numberCount));
    copy.#strings = this.#strings.slice(0, (copy.#stringCount = this.#stringCount));
    return copy;
  }

  equals(other: StampKey): boolean {
    let isSame =
      this.#numberCount === other.#numberCount && this.#stringCount === other.#stringCount;
    for (let i = 0; isSame && i < this.#numberCount; i++) {
      isSame = Object.is(this.#numbers[i], other.#numbers[i]);
    }
    for (let i = 0; isSame && i < this.#stringCount; i++) {
      isSame = this.#strings[i] === other.#strings[i];
    }
    return isSame;
  }

  #stir(value: number): void {
    const mixed = Math.imul(this.hash ^ value, 0x9e3779b1);
    this.hash = (mixed ^ (mixed >>> 15)) & MAX_HASH;
  }
}

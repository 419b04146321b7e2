/** Each word is mixed in reversibly, so a difference in any one word always shows. */
export class Hash {
  #value: number;
  readonly #bits = new DataView(new ArrayBuffer(8));

  /** With another's `value`, it goes on from there. */
  constructor(value = 1) {
    this.#value = value;
  }

  /** From 0 to 2³² - 1. */
  get value(): number {
    return this.#value >>> 0;
  }

  word(word: number): void {
    const mixed = Math.imul(this.#value ^ word, 0x9e3779b1);
    this.#value = mixed ^ (mixed >>> 15);
  }

  number(value: number): void {
    // The bits of NaN differ between machines, and -0 is 0 after a trip through JSON.
    this.#bits.setFloat64(0, Number.isNaN(value) ? Number.MIN_VALUE : value + 0);
    this.word(this.#bits.getInt32(0));
    this.word(this.#bits.getInt32(4));
  }

  text(text: string): void {
    this.word(text.length);
    for (let i = 0; i < text.length; i++) this.word(text.charCodeAt(i));
  }
}

export function damaged(cause: string): Error {
  return new Error(`the Aseprite file is damaged: ${cause}`);
}

/** Reads little-endian values one after another, and throws rather than pass the end. */
export class Cursor {
  readonly #bytes: Uint8Array;
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  /** By default, all that are left. */
  bytes(count = this.#bytes.length - this.#at): Uint8Array {
    if (count < 0 || this.#at + count > this.#bytes.length) throw damaged('it is cut short');
    return this.#bytes.subarray(this.#at, (this.#at += count));
  }

  skip(count: number): this {
    this.bytes(count);
    return this;
  }

  uint8(): number {
    return this.skip(1).#bytes[this.#at - 1]!;
  }

  uint16(): number {
    return this.uint8() | (this.uint8() << 8);
  }

  int16(): number {
    return (this.uint16() << 16) >> 16;
  }

  int32(): number {
    return this.uint16() | (this.uint16() << 16);
  }

  uint32(): number {
    return this.int32() >>> 0;
  }

  string(): string {
    return new TextDecoder().decode(this.bytes(this.uint16()));
  }

  /** A frame or a chunk, which begins with a size that counts itself. */
  block(): Cursor {
    return new Cursor(this.bytes(this.uint32() - 4));
  }

  /** One by one, so that a false count runs into the end before it takes any memory. */
  list<T>(count: number, read: () => T): T[] {
    const items: T[] = [];
    while (items.length < count) items.push(read());
    return items;
  }
}

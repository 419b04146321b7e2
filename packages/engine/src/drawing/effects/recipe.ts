/** Names a picture by the values that it is made from. While they stay the same, it allocates nothing. */
export class Recipe {
  readonly #values: (number | string)[] = [];
  #count = 0;
  #isChanged = false;
  #name = '';

  /** True if it has been named before, and a value that has been added since differs. */
  get hasChanged(): boolean {
    return this.#isChanged && !!this.#name;
  }

  begin(): void {
    this.#count = 0;
  }

  add(value: number | string): void {
    if (this.#values[this.#count] !== value) {
      this.#values[this.#count] = value;
      this.#isChanged = true;
    }
    this.#count++;
  }

  /** Returns the name. */
  end(): string {
    if (this.#isChanged || this.#values.length > this.#count) {
      this.#values.length = this.#count;
      this.#name = this.#values.join();
    }
    this.#isChanged = false;
    return this.#name;
  }
}

/** Characters of JSON. A game that fills its storage must leave room for the reader's edits. */
const MAX_LENGTH = 1_000_000;

/** A list in the browser's storage. While that is blocked or full, it lasts as long as the page. */
export class StoredList {
  #storage;
  #key;
  #unstored;

  /** `storage` is 'localStorage' or 'sessionStorage'. Where it is blocked, even reading it throws. */
  constructor(storage, key) {
    this.#storage = storage;
    this.#key = key;
  }

  get items() {
    try {
      return this.#unstored ?? [...JSON.parse(window[this.#storage].getItem(this.#key) ?? '[]')];
    } catch {
      return [];
    }
  }

  set items(items) {
    this.#unstored = items;
    try {
      const json = JSON.stringify(items);
      if (json.length > MAX_LENGTH) return;
      window[this.#storage].setItem(this.#key, json);
      this.#unstored = undefined;
    } catch {
      // It stays in memory.
    }
  }

  get isStored() {
    return !this.#unstored;
  }
}

/** Where saves are kept: the part of `localStorage` that a slot uses. Any method may throw. */
export interface SaveStore {
  /** The text under `key`, or null or undefined if there is none. */
  getItem(key: string): string | null | undefined;
  /** Stores the text under `key`, in place of what was there. */
  setItem(key: string, text: string): void;
  /** Removes what is under `key`. */
  removeItem(key: string): void;
}

/** A store that lasts as long as the object does, for tests and replays. */
export class MemoryStore implements SaveStore {
  readonly #texts: Map<string, string>;

  /** @param texts What it holds at first, by key. */
  constructor(texts: Record<string, string> = {}) {
    this.#texts = new Map(Object.entries(texts));
  }

  getItem(key: string): string | null {
    return this.#texts.get(key) ?? null;
  }

  setItem(key: string, text: string): void {
    this.#texts.set(key, text);
  }

  removeItem(key: string): void {
    this.#texts.delete(key);
  }
}

function findLocalStorage(): Storage {
  // Where storage is blocked, reading this property is what throws. Some web views make it null.
  const storage = globalThis.localStorage;
  if (!storage) throw new Error('there is no localStorage here, so pass a `store`');
  return storage;
}

/** `localStorage`, looked up at each use, so that holding this never throws. */
export const browserStore: SaveStore = {
  getItem: (key) => findLocalStorage().getItem(key),
  setItem: (key, text) => findLocalStorage().setItem(key, text),
  removeItem: (key) => findLocalStorage().removeItem(key),
};

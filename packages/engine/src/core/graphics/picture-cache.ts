/** Pictures that were made from others, and that the browser loses along with its context. */
export class PictureCache {
  /** How often that has happened. Whoever keeps pictures elsewhere makes them again when it grows. */
  losses = 0;
  #byKey = new WeakMap<object, unknown>();

  /** What `make` gave for `key`, since the last loss. */
  get<Key extends object, T>(key: Key, make: (key: Key) => T): T {
    let made = this.#byKey.get(key) as T | undefined;
    if (!made) this.#byKey.set(key, (made = make(key)));
    return made;
  }

  /** For when the browser has lost them. */
  clear(): void {
    this.losses++;
    this.#byKey = new WeakMap();
  }
}

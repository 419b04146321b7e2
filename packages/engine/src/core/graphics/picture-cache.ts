import type { Picture } from './frame.js';

/** Pictures that were made from others, and that the browser loses along with its context. */
export class PictureCache {
  /** How often that has happened. Whoever keeps pictures elsewhere makes them again when it grows. */
  losses = 0;
  /** How often the game has been drawn. */
  drawings = 0;
  #byKey = new WeakMap<object, [made: unknown, version: unknown]>();

  /** What `make` gave for `key`, since the last loss and the last change to `image`. */
  get<Key extends object, T>(key: Key, make: (key: Key) => T, image?: Picture): T {
    const version = image && this.versionOf(image);
    let kept = this.#byKey.get(key);
    if (!kept?.[0] || kept[1] !== version) this.#byKey.set(key, (kept = [make(key), version]));
    return kept[0] as T;
  }

  /** Changes when `image` may have: a canvas at any time, an `<img>` on loading, a bitmap on closing. */
  versionOf(image: Picture): unknown {
    if ('getContext' in image) return this.drawings;
    return (image as HTMLImageElement).complete
      ? (image as HTMLImageElement).currentSrc
      : image.width;
  }

  /** For when the browser has lost them. */
  clear(): void {
    this.losses++;
    this.#byKey = new WeakMap();
  }
}

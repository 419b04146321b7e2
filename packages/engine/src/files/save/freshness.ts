/** The topic under which a recording keeps what `mayReplace` answered for a key. */
export const MAY_REPLACE = 'mayReplaceSave';

/**
 * Knows whether the data that a game hands to `save` can have come from the stored text. After a
 * `load`, any can. But an `update` takes in another tab's write without the game asking to see it,
 * and the game may still hold what it had before.
 */
export class Freshness {
  /** The last good text that the slot read or wrote: null for no save, undefined if it has none. */
  text: string | null | undefined;
  /** How many writes of others `update` has taken in, and that count when each object was last used. */
  #merges = 0;
  #mergesAt = new WeakMap<object, number>();
  /** Whether the game has loaded or saved since the last of them. */
  #hasCaughtUp = true;

  copy(): Freshness {
    const copy = new Freshness();
    copy.text = this.text;
    copy.#merges = this.#merges;
    copy.#mergesAt = this.#mergesAt;
    copy.#hasCaughtUp = this.#hasCaughtUp;
    return copy;
  }

  /** The game has been shown `text`, or has chosen to replace it. */
  startFrom(text: string | null | undefined): void {
    this.text = text;
    this.#mergesAt = new WeakMap();
    this.#hasCaughtUp = true;
  }

  /** An `update` has read `text`. */
  merge(text: string | null): void {
    if (text !== null && text !== this.text) {
      this.#merges++;
      this.#hasCaughtUp = false;
    }
    this.text = text;
  }

  vouchFor(data: unknown): void {
    if (typeof data === 'object' && data) this.#mergesAt.set(data, this.#merges);
  }

  noteSaved(data: unknown): void {
    this.#hasCaughtUp = true;
    this.vouchFor(data);
  }

  mayReplace(stored: string, data: unknown): boolean {
    const merges = this.#mergesAt.get(data as object);
    const isFresh = merges === undefined ? this.#hasCaughtUp : merges === this.#merges;
    return isFresh && stored === this.text;
  }
}

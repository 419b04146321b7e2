// Where a browser runs the game's frame on the page's own thread, code that never ends freezes the
// page, and only loops are guarded. Edits are kept and run as it opens, so it would freeze at each
// visit, with no way to reach the code. A note in storage, which a frozen page cannot take away,
// tells the next visit not to run it.

/** Milliseconds after the game has started, by which its first steps have run. */
const PROBATION = 1000;

/** Enough to tell them from a link's, or from those that another tab is starting. */
const noteOf = (edits) => String(JSON.stringify(edits).length);

export class FreezeGuard {
  /** The note of the last visit, if its code never got going, until any is run again. */
  #suspect;
  #key;
  #timer;

  constructor(topic) {
    this.#key = `waggle-playground-starting:${topic}`;
    this.#suspect = tryStorage((storage) => storage.getItem(this.#key));
    addEventListener('pagehide', this.#acquit);
  }

  hasFrozen(edits) {
    return Object.keys(edits).length > 0 && this.#suspect === noteOf(edits);
  }

  beginRun(edits) {
    this.#suspect = undefined;
    clearTimeout(this.#timer);
    tryStorage((storage) => storage.setItem(this.#key, noteOf(edits)));
  }

  /** Call it when the game has started, or has failed with an error. */
  noteAnswer() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#acquit, PROBATION);
  }

  destroy() {
    removeEventListener('pagehide', this.#acquit);
    this.#acquit();
  }

  #acquit = () => {
    clearTimeout(this.#timer);
    if (!this.#suspect) tryStorage((storage) => storage.removeItem(this.#key));
  };
}

/** Where storage is blocked no edits are kept, so there is nothing to guard. */
function tryStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

// Where a browser runs the game's frame on the page's own thread, an endless loop freezes the page.
// Edits are kept and run as it opens, so it would freeze at each visit, with no way to reach the
// code. A note in storage, which a frozen page cannot take away, tells the next visit not to run it.

/** Milliseconds after the game has started, by which its first steps have run. */
const PROBATION = 1000;

export class FreezeGuard {
  /** True if the code of the last visit never got going, until any is run again. */
  hasFrozen;
  #key;
  #timer;

  constructor(topic) {
    this.#key = `waggle-playground-starting:${topic}`;
    this.hasFrozen = !!tryStorage((storage) => storage.getItem(this.#key));
    addEventListener('pagehide', this.#acquit);
  }

  beginRun() {
    this.hasFrozen = false;
    clearTimeout(this.#timer);
    tryStorage((storage) => storage.setItem(this.#key, 'true'));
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
    if (!this.hasFrozen) tryStorage((storage) => storage.removeItem(this.#key));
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

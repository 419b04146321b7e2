// What a reader has made of one example: the edits and the game's saves. Whatever replaces them
// first sets them aside for Undo.
import { isLink, keyOf, loadEdits, storeEdits } from './edits.js';
import { StoredList } from './stored-list.js';

/** How many times Undo can go back. */
const MAX_SET_ASIDE = 10;

export class Work {
  edits = {};
  #topic;
  #setAside;
  #ownSaves;
  /** A link's code must not change the saves of the reader's own game. */
  #linkSaves;
  /** The edits as this tab last read or stored them, as JSON. */
  #seen = '{}';

  constructor(topic) {
    this.#topic = topic;
    this.#setAside = new StoredList('localStorage', `waggle-playground-undo:${topic}`);
    this.#ownSaves = new StoredList('localStorage', `waggle-playground-saves:${topic}`);
    this.#linkSaves = new StoredList('sessionStorage', `waggle-playground-saves:${topic}`);
  }

  /** Its `items` are the keys and values of the game's `localStorage`. */
  get saves() {
    return isLink() ? this.#linkSaves : this.#ownSaves;
  }

  get canUndo() {
    return this.#setAside.items.length > 0;
  }

  /** False while leaving the page would lose an edit. */
  get isSafe() {
    return JSON.stringify(this.edits) === this.#seen && this.#setAside.isStored;
  }

  /** True if a `storage` event tells of another tab's change to the edits on show. */
  isChangedBy({ key }) {
    return key === keyOf(this.#topic) && !isLink();
  }

  /** Takes the edits in the address or in storage. Returns false if they cannot be read. */
  load() {
    if (JSON.stringify(this.edits) !== this.#seen) this.#putAside(this.edits);
    const found = this.#read();
    this.edits = found ?? {};
    this.#seen = JSON.stringify(this.edits);
    return !!found;
  }

  /** Returns true if they replace another tab's, of which a sleeping one does not hear. */
  store(edits) {
    const stored = (!isLink() && this.#read()) || JSON.parse(this.#seen);
    const isNews = JSON.stringify(stored) !== this.#seen;
    if (isNews) this.#putAside(stored);
    this.#seen = JSON.stringify(stored);
    this.edits = edits;
    try {
      storeEdits(this.#topic, edits);
      this.#seen = JSON.stringify(edits);
    } catch {
      // `isSafe` tells.
    }
    return isNews;
  }

  reset() {
    this.#putAside(this.edits);
    this.store({});
    this.saves.items = [];
  }

  /** The present work goes to the back of the queue, so that undoing loses nothing either. */
  undo() {
    const others = [...this.#setAside.items];
    const last = others.pop();
    if (!last) return;
    const present = { edits: this.edits, saves: this.saves.items };
    const isWorth = Object.keys(present.edits).length || present.saves.length;
    this.#setAside.items = isWorth ? [present, ...others] : others;
    this.store(last.edits);
    this.saves.items = last.saves;
  }

  #putAside(edits) {
    const all = [...this.#setAside.items, { edits, saves: this.saves.items }];
    this.#setAside.items = all.slice(-MAX_SET_ASIDE);
  }

  #read() {
    try {
      return loadEdits(this.#topic);
    } catch {
      return undefined;
    }
  }
}

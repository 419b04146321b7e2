// Finding every object anew for each capture would cost many times what copying them does. So the
// tracker keeps those that it has met, and looks for new ones only in a note that has changed.

import { Entity } from '../entity.js';
import { Placement } from '../placement.js';
import { Copy, type Part } from './copy.js';
import { formOf } from './form-of.js';
import { STILL, decorationOf, type Marked } from './marks.js';
import type { Note } from './note.js';
import { FROZEN } from './plain-forms.js';

/** Values in one capture: fields, elements, and binary data by the eight bytes. */
export const MAX_VALUES = 8_000_000;
/** Objects in one capture. */
export const MAX_OBJECTS = 1_000_000;

export class TooLargeError extends Error {}

interface Known {
  readonly object: object;
  /** Undefined until it is first read, and for the root of a part. */
  note: Note | undefined;
  part: PartTracker | undefined;
  isReached: boolean;
}

interface PartTracker {
  readonly tracker: Tracker;
  latest?: Part;
}

export class Tracker {
  readonly #known = new Map<object, Known>();
  /** What a capture copies, in the order of finding. */
  #changing: Known[] = [];
  #parts: Known[] = [];
  /** What this one keeps, where it is kept apart, and the tracker whose objects it leaves alone. */
  readonly #root: object | undefined;
  readonly #outer: Tracker | undefined;
  /** The only decoration that it enters, or null to enter no entity at all. */
  readonly #decoration: Placement | undefined | null;

  constructor(root?: object, outer?: Tracker, decoration?: Placement | null) {
    this.#root = root;
    this.#outer = outer;
    this.#decoration = decoration;
  }

  /** True if the object is among those that are copied. */
  has(object: object): boolean {
    return !!this.#known.get(object)?.note;
  }

  /** Fills `copy` with all that `roots` reach. Unless it `isExact`, what they once did may be there too. */
  fill(copy: Copy, roots: readonly unknown[], isExact: boolean): Copy {
    this.#meet(roots);
    this.#copyObjects(copy);
    if (isExact && this.#dropUnreached(roots)) this.#copyObjects(copy);
    for (let i = 0; i < this.#parts.length; i++) {
      copy.parts[i] = this.#copyPart(this.#parts[i]!, copy.parts[i], isExact);
    }
    copy.parts.length = this.#parts.length;
    return copy;
  }

  #copyObjects(copy: Copy): void {
    const changing = this.#changing;
    const { notes, doors } = copy;
    let { tape } = copy;
    let at = 0;
    let values = 0;
    let doorCount = 0;
    // The list grows as new objects are met.
    for (let i = 0; i < changing.length; i++) {
      const known = changing[i]!;
      let note = known.note!;
      const fits = at + note.size <= tape.length;
      if (!fits || !note.form.save(note, tape, at)) {
        note = known.note = note.form.read(note.object, note);
        if (at + note.size > MAX_VALUES) throw new TooLargeError();
        if (at + note.size > tape.length) tape = copy.reserve(at + note.size);
        note.form.save(note, tape, at);
        this.#meet(note.values);
      }
      notes[i] = note;
      if (note.form.obstacle) doors[doorCount++] = note;
      at += note.size;
      values += Math.max(note.values.length, note.size);
    }
    if (values > MAX_VALUES) throw new TooLargeError();
    notes.length = changing.length;
    doors.length = doorCount;
  }

  #copyPart({ object: root, part }: Known, old: Part | undefined, isExact: boolean): Part {
    const { tracker, latest } = part!;
    const mark = (root as Marked)[STILL];
    if (mark) {
      if (latest?.mark === mark) return latest;
      return (part!.latest = { root, mark, copy: tracker.fill(new Copy(), [root], true) });
    }
    const reused = old?.root === root ? old : { root, mark, copy: new Copy() };
    tracker.fill(reused.copy, [root], isExact);
    return reused;
  }

  /** Takes in the objects among `values` that are new, and all that those reach. */
  #meet(values: readonly unknown[]): void {
    let waiting: (readonly unknown[])[] | undefined;
    for (let next: typeof values | undefined = values; next; next = waiting?.pop()) {
      for (let i = 0; i < next.length; i++) {
        const value = next[i];
        if (typeof value !== 'object' || !value || this.#knows(value)) continue;
        const note = this.#takeIn(value);
        if (note) (waiting ??= []).push(note.values);
      }
    }
  }

  #knows(object: object): boolean {
    return (
      this.#known.has(object) ||
      (!!this.#outer && object !== this.#root && this.#outer.#knows(object))
    );
  }

  #takeIn(object: object): Note | undefined {
    const placement = object instanceof Entity ? object['#placement'] : object;
    const decoration = placement instanceof Placement ? decorationOf(placement) : this.#decoration;
    if (decoration !== this.#decoration) {
      // One that can die with its parent must be able to come back with it.
      const isRoot = object instanceof Entity && decoration === placement;
      if (isRoot && this.#decoration === undefined && object.parent?.parent)
        this.#addPart(object, decoration);
      return undefined;
    }
    if (STILL in object && object !== this.#root) return void this.#addPart(object, decoration);

    const note = formOf(object)?.read(object);
    if (!note) return undefined;
    const known = { object, note, part: undefined, isReached: false };
    if (this.#known.set(object, known).size > MAX_OBJECTS) throw new TooLargeError();
    if (note.form !== FROZEN) this.#changing.push(known);
    return note;
  }

  #addPart(object: object, decoration: Placement | undefined | null): void {
    const part = { tracker: new Tracker(object, this, decoration) };
    const known = { object, note: undefined, part, isReached: false };
    this.#known.set(object, known);
    this.#parts.push(known);
  }

  /** Forgets what the roots no longer reach. Returns true if there was any. */
  #dropUnreached(roots: readonly unknown[]): boolean {
    const waiting = [roots];
    let reached = 0;
    for (let values = waiting.pop(); values; values = waiting.pop()) {
      for (let i = 0; i < values.length; i++) {
        const known = typeof values[i] === 'object' && this.#known.get(values[i] as object);
        if (!known || known.isReached) continue;
        known.isReached = true;
        reached++;
        if (known.note) waiting.push(known.note.values);
      }
    }
    const hasUnreached = reached < this.#known.size;
    if (hasUnreached) {
      this.#changing = this.#changing.filter(({ isReached }) => isReached);
      this.#parts = this.#parts.filter(({ isReached }) => isReached);
    }
    this.#known.forEach((known, object) => {
      if (known.isReached) known.isReached = false;
      else this.#known.delete(object);
    });
    return hasUnreached;
  }
}

// Finding every object anew for each capture would cost many times what copying them does. So the
// tracker keeps those that it has met, and looks for new ones only in a note that has changed.

import { Entity } from '../entity.js';
import { Placement } from '../placement.js';
import { Copy, type Part } from './copy.js';
import { formOf } from './form-of.js';
import { STILL, decorationOf, type Marked } from './marks.js';
import type { Note } from './note.js';
import { FIELDS, FROZEN } from './plain-forms.js';

/** Values in one capture: fields, elements, and binary data by the eight bytes. */
export const MAX_VALUES = 8_000_000;
/** Objects in one capture. */
export const MAX_OBJECTS = 1_000_000;

export class TooLargeError extends Error {}

interface Known {
  readonly object: object;
  /** Its place in `#notes`, or -1. */
  index: number;
  /** What it reaches, if it is frozen. */
  readonly constants: readonly unknown[] | undefined;
  readonly part: PartTracker | undefined;
  isReached: boolean;
}

interface PartTracker {
  readonly tracker: Tracker;
  latest?: Part;
}

export class Tracker {
  readonly #known = new Map<object, Known>();
  /** The latest note of each object that a capture copies, in the order of finding. */
  readonly #notes: Note[] = [];
  /** A note of some instance of each class, by its prototype. */
  readonly #samples = new Map<object, Note>();
  /** Pictures and the like, which are met again and again. */
  readonly #skipped = new WeakSet<object>();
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
    return (this.#known.get(object)?.index ?? -1) >= 0;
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
    const latest = this.#notes;
    const { notes, doors } = copy;
    let { tape } = copy;
    let at = 0;
    let values = 0;
    let doorCount = 0;
    // The list grows as new objects are met.
    for (let i = 0; i < latest.length; i++) {
      let note = latest[i]!;
      const fits = at + note.size <= tape.length;
      if (!fits || !note.form.save(note, tape, at)) {
        const met = note.values;
        note = latest[i] = note.form.read(note.object, note);
        if (at + note.size > MAX_VALUES) throw new TooLargeError();
        if (at + note.size > tape.length) tape = copy.reserve(at + note.size);
        note.form.save(note, tape, at);
        this.#meet(note.values, met);
      }
      notes[i] = note;
      if (note.form.obstacle) doors[doorCount++] = note;
      at += note.size;
      values += Math.max(note.values.length, note.size);
    }
    if (values > MAX_VALUES) throw new TooLargeError();
    notes.length = latest.length;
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

  /** Takes in the new objects among `values`, and all that those reach. `met` is what they were. */
  #meet(values: readonly unknown[], met?: readonly unknown[]): void {
    let waiting: (readonly unknown[])[] | undefined;
    for (let next: typeof values | undefined = values; next; next = waiting?.pop()) {
      for (let i = 0; i < next.length; i++) {
        const value = next[i];
        if (typeof value !== 'object' || !value || value === met?.[i]) continue;
        if (this.#skipped.has(value) || this.#knows(value)) continue;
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

    const form = formOf(object);
    if (!form) return void this.#skipped.add(object);
    const prototype = Object.getPrototypeOf(object);
    const note = form.read(object, this.#samples.get(prototype));
    if (form === FIELDS && prototype !== Object.prototype) this.#samples.set(prototype, note);
    const constants = form === FROZEN ? note.values : undefined;
    const index = constants ? -1 : this.#notes.push(note) - 1;
    this.#known.set(object, { object, index, constants, part: undefined, isReached: false });
    if (this.#known.size > MAX_OBJECTS) throw new TooLargeError();
    return note;
  }

  #addPart(object: object, decoration: Placement | undefined | null): void {
    const part = { tracker: new Tracker(object, this, decoration) };
    const known = { object, index: -1, constants: undefined, part, isReached: false };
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
        if (!known.part) waiting.push(known.constants ?? this.#notes[known.index]!.values);
      }
    }
    const hasUnreached = reached < this.#known.size;
    this.#parts = this.#parts.filter(({ isReached }) => isReached);
    // The map is in the order of the notes.
    const notes = this.#notes;
    let count = 0;
    this.#known.forEach((known, object) => {
      if (!known.isReached) return void this.#known.delete(object);
      known.isReached = false;
      if (known.index < 0) return;
      notes[count] = notes[known.index]!;
      known.index = count++;
    });
    notes.length = count;
    if (hasUnreached) this.#samples.clear();
    return hasUnreached;
  }
}

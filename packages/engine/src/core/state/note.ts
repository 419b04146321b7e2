// A capture holds an object in two parts. Its numbers change in most steps, so they are copied to
// a tape each time. All else seldom changes, so it is kept in a note, which captures share.

import type { TreeRepair } from './tree-repair.js';

/** Stands in a note for a value that lies on the tape. */
export const NUMBER = /* @__PURE__ */ Symbol('number');

/** What one object held. It never changes. */
export interface Note<T = unknown> {
  readonly object: T;
  readonly form: Form<T>;
  /** In the form's own order. Any object among them is part of the state too. */
  readonly values: readonly unknown[];
  /** The names of the values, where they have any. */
  readonly keys: readonly string[] | undefined;
  /** How many numbers it has on the tape. */
  readonly size: number;
  /** What its form keeps besides, which is not looked into. */
  readonly sealed: unknown;
}

/** How one kind of object is read and written. Its numbers start at `tape[at]`. */
export interface Form<T = unknown> {
  /** `like` is an earlier note of it, or of another of its class, from which it may borrow. */
  read(object: T, like?: Note<T>): Note<T>;
  /** Copies the numbers. Returns false, perhaps part of the way, if the note is out of date. */
  save(note: Note<T>, tape: Float64Array, at: number): boolean;
  load(note: Note<T>, tape: Float64Array, at: number, tree: TreeRepair): void;
  /** Why the object cannot go back to the note, if it cannot. */
  obstacle?(note: Note<T>): string | undefined;
}

/** Every note is made here, so that they are all of one shape. */
export function noteOf<T>(
  object: T,
  form: Form<T>,
  values: readonly unknown[],
  size = 0,
  keys?: readonly string[],
  sealed?: unknown,
): Note<T> {
  return { object, form, values, keys, size, sealed };
}

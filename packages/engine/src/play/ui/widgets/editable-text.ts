import { segment } from '../../../text/seams.js';

/** A line of text and its selection, in UTF-16 units. The caret is at `head`. */
export interface Edit {
  value: string;
  anchor: number;
  head: number;
}

/** Where each character that the player sees as one begins, and then where the text ends. */
export function characterStarts(text: string): number[] {
  let end = 0;
  return [0, ...segment(text).map(({ length }) => (end += length))];
}

/**
 * Makes an edit fit a single-line field. What is over `maxLength` is cut from before the caret,
 * since that is what was just typed or pasted, and the selection never splits a character.
 */
export function tidyEdit(edit: Edit, maxLength: number): Edit {
  const value = edit.value.replace(/[\r\n]/g, '');
  const starts = characterStarts(value);
  const count = starts.length - 1;
  const characterAt = (offset: number): number => {
    const found = starts.findIndex((start) => start >= offset);
    return found < 0 ? count : found;
  };
  const head = characterAt(edit.head);
  if (count <= maxLength)
    return { value, anchor: starts[characterAt(edit.anchor)]!, head: starts[head]! };
  const excess = count - maxLength;
  const from = head < excess ? maxLength : head - excess;
  const caret = starts[Math.min(from, head)]!;
  return {
    value: value.slice(0, starts[from]) + value.slice(starts[from + excess]),
    anchor: caret,
    head: caret,
  };
}

/** Replaces the selection with `text`. */
export function insertText({ value, anchor, head }: Edit, text: string): Edit {
  const before = value.slice(0, Math.min(anchor, head)) + text;
  return {
    value: before + value.slice(Math.max(anchor, head)),
    anchor: before.length,
    head: before.length,
  };
}

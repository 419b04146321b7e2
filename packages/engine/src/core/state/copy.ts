import type { StillMark } from './marks.js';
import type { Note } from './note.js';
import type { TreeRepair } from './tree-repair.js';

/** What a set of objects held at one moment. Filling it again reuses its memory. */
export class Copy {
  readonly notes: Note[] = [];
  /** The notes' numbers, one after another. */
  tape: Float64Array = new Float64Array(0);
  /** Those of the notes that can stand in the way of a restore. */
  readonly doors: Note[] = [];
  /** The copies of the parts that are kept apart: still ones, and decorations. */
  readonly parts: Part[] = [];

  /** Makes the tape at least this long. */
  reserve(length: number): Float64Array {
    const tape = new Float64Array(Math.ceil(length * 1.25));
    tape.set(this.tape);
    return (this.tape = tape);
  }

  load(tree: TreeRepair): void {
    const { notes, tape } = this;
    for (let i = 0, at = 0; i < notes.length; i++) {
      const note = notes[i]!;
      try {
        note.form.load(note, tape, at, tree);
      } catch (error) {
        tree.errors.push(Object.isExtensible(note.object) ? error : frozenError(note, error));
      }
      at += note.size;
    }
  }
}

function frozenError({ keys }: Note, cause: unknown): Error {
  const what = keys ? `An object with the fields ${keys.slice(0, 5).join(', ')}` : 'An array';
  return new Error(
    `${what} has been changed and then frozen or sealed since the capture, so it alone was not ` +
      'restored. Freeze a copy instead.',
    { cause },
  );
}

export interface Part {
  readonly root: object;
  readonly copy: Copy;
  /** Undefined for a decoration. A still part's copy is shared, and never filled again. */
  readonly mark: StillMark | undefined;
}

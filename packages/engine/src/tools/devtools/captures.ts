// The captures from which steps are run again. Past a bound, they are thinned with their distance.

import type { View } from '../../core/index.js';
import type { Snapshot } from '../../core/state/seams.js';
import { leastMissed } from './thinning.js';

export const MAX_CAPTURES = 2000;
export const MAX_BYTES = 128_000_000;
/** Bytes for a note and the object that it may keep alive, and for each value or reference. */
const NOTE_SIZE = 400;
const VALUE_SIZE = 8;

export interface Capture {
  /** As `stepsRun` counts. */
  readonly step: number;
  readonly snapshot: Snapshot;
  readonly view: Pick<View, 'width' | 'height' | 'safeArea'>;
  /** Steps that are added to the gap which it would leave. */
  readonly worth: number;
}

export class Captures {
  /** In the order of their steps, each with the bytes that it adds to the one before. */
  #list: (Capture & { bytes: number })[] = [];
  readonly #byStep = new Map<number, Capture>();

  /** An estimate. */
  get bytes(): number {
    return this.#list.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  at(step: number): Capture | undefined {
    return this.#byStep.get(step);
  }

  /** It takes the place of any other of that step. */
  add(capture: Capture): void {
    const list = this.#list;
    const index = list.findLastIndex(({ step }) => step < capture.step) + 1;
    list.splice(index, Number(this.#byStep.has(capture.step)), { ...capture, bytes: 0 });
    this.#byStep.set(capture.step, capture);
    this.#weigh(index);
    this.#weigh(index + 1);
    while (list.length > MAX_CAPTURES || this.bytes > MAX_BYTES) {
      const dropped = leastMissed(list, capture.step);
      this.#byStep.delete(list.splice(dropped, 1)[0]!.step);
      this.#weigh(dropped);
    }
  }

  clear(): void {
    this.#list = [];
    this.#byStep.clear();
  }

  #weigh(index: number): void {
    const capture = this.#list[index];
    if (capture)
      capture.bytes = sizeOf(capture.snapshot.copy, this.#list[index - 1]?.snapshot.copy);
  }
}

/** Without what it shares with the copy before it. */
function sizeOf(copy: Snapshot['copy'], before: Snapshot['copy'] | undefined): number {
  if (copy === before) return 0;
  const { tape, notes, parts } = copy;
  let bytes = tape.byteLength + notes.length * VALUE_SIZE;
  notes.forEach((note, i) => {
    if (note !== before?.notes[i]) bytes += NOTE_SIZE + note.values.length * VALUE_SIZE;
  });
  return parts.reduce((sum, part, i) => sum + sizeOf(part.copy, before?.parts[i]?.copy), bytes);
}

// Writes and reads a recording's timeline, one step at a time.

import type { InputChange } from '../../core/input/index.js';
import { toChange, toEntry } from './entries.js';
import { MAX_STEPS, PAGE_CHANGES } from './format.js';
import type { AxesEntry, HostEntry, InputEntry, Recording, TimelineEntry } from './format.js';

export class TimelineWriter {
  readonly keys: string[] = [];
  readonly axes: string[] = [];
  readonly entries: TimelineEntry[] = [];
  readonly #held = new Set<string>();
  readonly #count: (written: unknown) => void;

  /** @param count Is given each value that takes room in the file. */
  constructor(count: (written: unknown) => void) {
    this.#count = count;
  }

  add(entry: TimelineEntry): void {
    this.#count(entry);
    this.entries.push(entry);
  }

  /** If `check` throws, the step is not added, and no other may be. */
  addStep(frame: readonly InputChange[], check: (input: readonly InputEntry[]) => void): void {
    const { entries } = this;
    if (frame.length) {
      const input = frame.map(toEntry);
      const shortened = this.#shorten(input);
      shortened.forEach((entry) => this.#count(entry));
      check(input);
      for (const entry of shortened) entries.push(entry);
    }
    const last = entries[entries.length - 1];
    if (typeof last !== 'number' || last < 0) return this.add(1);
    entries[entries.length - 1] = last + 1;
    // Room for all the digits that the run can come to.
    if (last === 9) this.#count(MAX_STEPS);
  }

  #shorten(input: readonly InputEntry[]): TimelineEntry[] {
    const shortened: TimelineEntry[] = [];
    for (const entry of input) {
      const last = shortened.at(-1);
      if (entry[0] === 'axis') {
        const axis = this.#indexIn(this.axes, entry[1]);
        if (isAxesEntry(last)) last.push(axis, entry[2]);
        else shortened.push([axis, entry[2]]);
      } else if (entry[0] === 'key' && entry[2] !== this.#held.has(entry[1])) {
        toggle(this.#held, entry[1]);
        shortened.push(-this.#indexIn(this.keys, entry[1]) - 1);
      } else shortened.push(entry);
    }
    return shortened;
  }

  #indexIn(names: string[], name: unknown): number {
    const index = names.indexOf(String(name));
    if (index >= 0) return index;
    this.#count(String(name));
    return names.push(String(name)) - 1;
  }
}

/** Always stands before a step. After the last, `host` holds what came too late for any. */
export class TimelineReader {
  /** What happens before the step. */
  readonly host: HostEntry[] = [];
  /** The step's input. */
  readonly frame: InputChange[] = [];
  readonly #recording: Recording;
  readonly #held = new Set<string>();
  #position = 0;
  #stepsLeft = 0;

  constructor(recording: Recording) {
    this.#recording = recording;
    this.advance();
  }

  advance(): void {
    const { keys, axes, timeline } = this.#recording;
    const { host, frame } = this;
    if (host.length || frame.length) host.length = frame.length = 0;
    while (!this.#stepsLeft && this.#position < timeline.length) {
      const entry = timeline[this.#position++]!;
      if (isAxesEntry(entry)) {
        for (let i = 0; i < entry.length; i += 2) {
          frame.push({ type: 'axis', name: axes![entry[i]!]!, value: entry[i + 1]! });
        }
      } else if (typeof entry !== 'number') {
        if (isHostEntry(entry)) host.push(entry);
        else frame.push(toChange(entry));
      } else if (entry < 0) {
        const code = keys[-entry - 1]!;
        frame.push({ type: 'key', code, down: toggle(this.#held, code) });
      } else this.#stepsLeft = entry;
    }
    if (this.#stepsLeft) this.#stepsLeft--;
  }
}

function isAxesEntry(entry: TimelineEntry | undefined): entry is AxesEntry {
  return Array.isArray(entry) && typeof entry[0] === 'number';
}

function isHostEntry(entry: HostEntry | InputEntry): entry is HostEntry {
  return entry[0] === 'clock' || PAGE_CHANGES.some((type) => type === entry[0]);
}

/** Returns whether the key is now held. */
function toggle(held: Set<string>, code: string): boolean {
  return !held.delete(code) && !!held.add(code);
}

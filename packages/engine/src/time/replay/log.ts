// The recording that a recorder is writing. It takes nothing that a replay would refuse.

import type { InputChange } from '../../core/input/index.js';
import type { AnswerLog } from './answers.js';
import type { Checksum } from './checksum.js';
import { FORMAT, MAX_ENTRIES, MAX_STEPS, RELEASE, VERSION, copyJson } from './format.js';
import type { Answer, HostEntry, Measurement, Recording, SaveNote } from './format.js';
import { checkShape, entryRule } from './shape.js';
import { changesBetween, type Snapshot, type SnapshotChange } from './snapshot.js';
import { TimelineWriter } from './timeline.js';

/** The lists may pass this within one step, and still be read. */
const NEARLY_MAX_ENTRIES = MAX_ENTRIES * 0.99;

type Start = Pick<
  Recording,
  'seed' | 'randomState' | 'stepLength' | 'view' | 'data' | 'checksumInterval'
>;

/** The state after a step. */
export interface Checkpoint extends Checksum {
  snapshot: Snapshot | undefined;
}

export class Log implements AnswerLog {
  readonly #recording: Recording & Required<Pick<Recording, 'answers' | 'parts'>>;
  readonly #timeline = new TimelineWriter((value) => this.#count(value));
  readonly #fonts = new Map<string, number>();
  readonly #checkEntry = entryRule();
  readonly #encoder = new TextEncoder();
  readonly #maxBytes: number;
  #bytes = 0;
  #snapshot: Snapshot = new Map();
  #last: Checkpoint | undefined;

  constructor(start: Start, { maxBytes, details }: { maxBytes: number; details: boolean }) {
    const { keys, axes, entries } = this.#timeline;
    this.#maxBytes = maxBytes;
    this.#recording = {
      format: FORMAT,
      version: VERSION,
      release: RELEASE,
      ...start,
      steps: 0,
      keys,
      axes,
      timeline: entries,
      fonts: [],
      measurements: [],
      answers: [],
      saves: [],
      checksums: [],
      lastChecksum: null,
      parts: [],
      ...(details && { details: [] }),
    };
    this.#count(this.#recording);
  }

  get steps(): number {
    return this.#recording.steps;
  }

  get isEmpty(): boolean {
    return !this.#timeline.entries.length;
  }

  /** True when the latest step is one that gets a checksum. */
  get isCheckpointDue(): boolean {
    return this.#recording.steps % this.#recording.checksumInterval === 0;
  }

  copy(): Recording {
    const { parts, details } = this.#recording;
    const last = this.#last;
    return copyJson({
      ...this.#recording,
      lastChecksum: last?.whole ?? null,
      parts: [...parts, last?.parts ?? null],
      details: details && [...details, this.#changesTo(last?.snapshot)],
    });
  }

  /** Throws, and adds nothing, if the recording cannot hold the step. */
  addStep(frame: readonly InputChange[]): void {
    const recording = this.#recording;
    if (!recording.steps) checkShape(this.copy());
    this.#checkRoom();
    this.#timeline.addStep(frame, (entries) => {
      for (const entry of entries) this.#checkEntry(entry, 'an input');
      this.#checkRoom(entries.length);
    });
    this.#last = undefined;
    recording.steps++;
    if (!this.isCheckpointDue) return;
    // These are filled in after the step. They stay so if it throws.
    recording.checksums.push(null);
    recording.parts.push(null);
    recording.details?.push([]);
    this.#count([0xffffffff, Number.MAX_SAFE_INTEGER]);
  }

  /** Throws, and adds nothing, if the recording cannot hold the entry. */
  addHostEntry(entry: HostEntry): void {
    this.#checkEntry(entry, `a ${entry[0]}`);
    this.#timeline.add(entry);
  }

  setCheckpoint({ whole, parts, snapshot }: Checkpoint): void {
    const recording = this.#recording;
    const index = recording.checksums.length - 1;
    recording.checksums[index] = whole;
    recording.parts[index] = parts;
    if (!snapshot) return;
    recording.details![index] = this.#count(this.#changesTo(snapshot));
    this.#snapshot = snapshot;
  }

  setLastCheckpoint(checkpoint: Checkpoint): void {
    this.#last = checkpoint;
  }

  /** Notes in the file why it ends before its run did. */
  cutShort(reason: string): void {
    this.#recording.cutShort = reason;
  }

  fontIndex(font: string): number {
    const { fonts } = this.#recording;
    if (!this.#fonts.has(font)) this.#fonts.set(font, fonts.push(this.#count(String(font))) - 1);
    return this.#fonts.get(font)!;
  }

  addMeasurement(measurement: Measurement): void {
    this.#recording.measurements.push(this.#count(measurement));
  }

  addAnswer(answer: Answer): void {
    this.#recording.answers.push(this.#count(answer));
  }

  addSaveNote(note: SaveNote): void {
    this.#recording.saves.push(this.#count(note));
  }

  #changesTo(snapshot: Snapshot | undefined): SnapshotChange[] {
    return snapshot ? changesBetween(this.#snapshot, snapshot) : [];
  }

  /** Adds what `value` takes in the file, with its comma. */
  #count<T>(value: T): T {
    const json = JSON.stringify(value);
    this.#bytes += 1 + (/[^ -~]/.test(json) ? this.#encoder.encode(json).length : json.length);
    return value;
  }

  #checkRoom(newEntries = 0): void {
    const { steps, timeline, measurements, answers, saves, checksums } = this.#recording;
    const longest = Math.max(
      timeline.length + newEntries,
      measurements.length,
      answers.length,
      saves.length,
      checksums.length,
    );
    if (steps >= MAX_STEPS) throw new Error(`it has reached the limit of ${MAX_STEPS} steps.`);
    if (longest > NEARLY_MAX_ENTRIES) {
      throw new Error(`it has reached the limit of ${MAX_ENTRIES} entries in one list.`);
    }
    if (this.#bytes > this.#maxBytes) {
      throw new Error(`it has reached the limit of ${this.#maxBytes} bytes.`);
    }
  }
}

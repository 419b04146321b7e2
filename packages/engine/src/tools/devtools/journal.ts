// Finds the very step, entity and field at which an edit changes a run.
//
// The game's state is laid out as one row of numbers, and each step writes down those that changed.
// Two runs that agree write the same entries, so the next run only reads along, and the first entry
// that it would not have written is the difference. From there on it writes its own.

import type { Engine, Entity } from '../../core/index.js';
import { BOX_NUMBERS, copyBox, placementOf } from '../../core/seams.js';
import { Decorative } from '../../core/state/index.js';
import { Secrets } from '../../time/replay/seams.js';
import { describeEntity } from './words.js';

const FIELDS = ['level', 'name', ...BOX_NUMBERS, 'visible', 'text'];
const AFTER_BOX = FIELDS.indexOf('visible');
/** Last in a step, since they tend to follow from the entities. */
const GLOBALS = ['the tree', 'camera.x', 'camera.y', 'camera.zoom', 'camera.rotation', 'random'];
/** Their numbers are counts or hashes, which would tell a reader nothing. */
const OPAQUE = ['level', 'name', 'text', 'the tree', 'random'];
const FIRST_GLOBAL = 0xffff_ff00;
const END_OF_STEP = 0xffff_ffff;
/** 18 MB. Past it the journal ends, and only the recording's checksums are compared. */
export const MAX_ENTRIES = 1_500_000;

export interface JournalData {
  slots: Uint32Array;
  values: Float64Array;
}

export interface Difference {
  /** Such as 'hero.y'. */
  what: string;
  /** The old run's value and this one's, where they can be shown. */
  values?: [was: number | boolean, now: number | boolean];
}

/** It runs in each step of a catch-up, so it reuses its arrays. */
export class Journal {
  #slots: Uint32Array;
  #values: Float64Array;
  /** The entries from `cursor` to `length` are what an earlier run did next. */
  #cursor = 0;
  #length: number;
  #state: Float64Array = new Float64Array(1024);
  #count = 0;
  #difference: Difference | undefined;
  readonly #globals = new Float64Array(GLOBALS.length);
  readonly #row = new Float64Array(FIELDS.length);
  readonly #entities: Entity[] = [];
  readonly #names = new TextHashes();
  readonly #texts = new TextHashes();

  constructor(earlier?: JournalData) {
    this.#slots = earlier?.slots.slice() ?? new Uint32Array(0);
    this.#values = earlier?.values.slice() ?? new Float64Array(0);
    this.#length = this.#slots.length;
  }

  get data(): JournalData {
    const length = this.#length;
    return { slots: this.#slots.slice(0, length), values: this.#values.slice(0, length) };
  }

  /** Drops what the earlier run did next, as a new future begins. */
  forgetFuture(): void {
    this.#length = this.#cursor;
  }

  /** Call it after each step. Returns how that step differs from the earlier run, if it is the first to. */
  note(engine: Engine): Difference | undefined {
    const { world, camera, random } = engine;
    // It is stored with the recording, and ends where that one's checksums do.
    if (this.#cursor >= MAX_ENTRIES || engine.resource(Secrets).isInUse) return undefined;
    this.#difference = undefined;
    this.#count = 0;
    const { roots } = world;
    for (let i = 0; i < roots.length; i++) this.#noteEntity(roots[i]!, 0);

    const row = this.#row;
    row[0] = this.#count;
    row[1] = camera.x;
    row[2] = camera.y;
    row[3] = camera.zoom;
    row[4] = camera.rotation;
    row[5] = random.state;
    this.#noteRow(this.#globals, 0, GLOBALS.length, FIRST_GLOBAL);
    row[0] = 0;
    this.#write(END_OF_STEP, 0);
    return this.#difference;
  }

  #noteEntity(entity: Entity, level: number): void {
    if (entity.has(Decorative)) return;
    const index = this.#count++;
    const start = index * FIELDS.length;
    if (start + FIELDS.length > this.#state.length) this.#state = doubled(this.#state);
    this.#entities[index] = entity;

    const row = this.#row;
    const placement = placementOf(entity);
    row[0] = level;
    row[1] = this.#names.hash(index, entity.name);
    copyBox(placement, row, 2);
    row[AFTER_BOX] = entity.visible ? 1 : 0;
    row[AFTER_BOX + 1] = this.#texts.hash(index, (entity as { text?: unknown }).text);
    this.#noteRow(this.#state, start, FIELDS.length, start);

    if (!placement.childList) return;
    const { children } = entity;
    for (let i = 0; i < children.length; i++) this.#noteEntity(children[i]!, level + 1);
  }

  #noteRow(state: Float64Array, start: number, length: number, firstSlot: number): void {
    const row = this.#row;
    for (let i = 0; i < length; i++) {
      if (row[i] === state[start + i] || Object.is(row[i], state[start + i])) continue;
      this.#write(firstSlot + i, i);
      state[start + i] = row[i]!;
    }
  }

  #write(slot: number, column: number): void {
    const at = this.#cursor++;
    const value = this.#row[column]!;
    if (at < this.#length) {
      if (this.#slots[at] === slot && Object.is(this.#values[at]! + 0, value + 0)) return;
      this.#difference = this.#compare(at, slot, value);
    }
    if (at === this.#slots.length) {
      this.#slots = doubled(this.#slots);
      this.#values = doubled(this.#values);
    }
    this.#slots[at] = slot;
    this.#values[at] = value;
    this.#length = at + 1;
  }

  /** Slots rise within a step. So the lower of the two changed in one run and not in the other. */
  #compare(at: number, newSlot: number, newValue: number): Difference {
    const oldSlot = this.#slots[at]!;
    const slot = Math.min(oldSlot, newSlot);
    const isGlobal = slot >= FIRST_GLOBAL;
    const unchanged = isGlobal ? this.#globals[slot - FIRST_GLOBAL]! : this.#state[slot]!;
    const was = slot === oldSlot ? this.#values[at]! : unchanged;
    const now = slot === newSlot ? newValue : unchanged;

    const field = isGlobal ? GLOBALS[slot - FIRST_GLOBAL]! : FIELDS[slot % FIELDS.length]!;
    const values: Difference['values'] = field === 'visible' ? [!!was, !!now] : [was, now];
    const shown = OPAQUE.includes(field) ? {} : { values };
    if (isGlobal) return { what: field, ...shown };
    const index = Math.floor(slot / FIELDS.length);
    if (index >= this.#count) return { what: 'the tree' };
    const entity = describeEntity(this.#entities[index]!);
    const isShape = field === 'level' || field === 'name';
    return { what: isShape ? `the tree, at ${entity}` : `${entity}.${field}`, ...shown };
  }
}

/** Hashes the text at a place in the row only when it has changed. */
class TextHashes {
  readonly #texts: unknown[] = [];
  readonly #hashes: number[] = [];

  hash(index: number, text: unknown): number {
    if (index < this.#texts.length && this.#texts[index] === text) return this.#hashes[index]!;
    let hash = 0;
    if (typeof text === 'string') {
      for (let i = 0; i < text.length; i++) hash = (hash * 31 + text.charCodeAt(i)) & 0x3fffffff;
    }
    this.#texts[index] = text;
    return (this.#hashes[index] = hash);
  }
}

function doubled<List extends Uint32Array | Float64Array>(list: List): List {
  const Kind = list.constructor as new (length: number) => List;
  const longer = new Kind(Math.max(1024, list.length * 2));
  longer.set(list);
  return longer;
}

import type { Engine } from '../../core/index.js';
import { check, checkCallback } from '../../core/support/check.js';
import { findStore, type SaveUse } from './divert.js';
import { toExactJson } from './exact-json.js';
import { decodeSave, encodeSave, type Migrations } from './format.js';
import { SaveError, messageOf, toProblem } from './problem.js';
import type { SaveProblem, SaveResult, UpdateResult } from './problem.js';
import { browserStore, type SaveStore } from './store.js';

/** Edits the data that it is given, or returns new data. */
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- An edit returns nothing.
export type SaveChange<T> = (data: T) => T | void;

/** The options of a {@link SaveSlot}. */
export interface SaveSlotOptions<T> {
  /** The game that it belongs to. A replay on that engine keeps the slot from its store. */
  engine: Engine;
  /** A whole number from 1. Raise it, and add a migration, when the data changes its shape. */
  version: number;
  /** What `load` gives a copy of when there is no save that it can read. */
  defaults: T;
  /** By version, the function that makes it from the one before. Default: none. */
  migrations?: Migrations;
  /** Checks data after migrating and before saving. Return false, or throw, to refuse it. */
  validate?: (data: NoInfer<T>) => boolean;
  /** Default: `localStorage`. */
  store?: SaveStore;
}

/**
 * One typed, versioned value in storage. No method throws, and a save that could not be read is
 * written over only when the game says so.
 */
export class SaveSlot<T> {
  /** The name under which it is stored. */
  readonly key: string;
  readonly #options: SaveSlotOptions<T>;
  readonly #defaultsJson: string;
  #problem: SaveProblem | null = null;
  /** The last good text that this slot read or wrote: null for no save, undefined before any. */
  #knownText: string | null | undefined;
  /** What `update` could not store. The next one goes on from it, unless the save has changed. */
  #unstoredJson: string | undefined;

  constructor(key: string, options: SaveSlotOptions<T>) {
    check(key && typeof key === 'string', "A save slot's key", 'a name', key);
    this.key = key;
    this.#options = { ...options };
    checkOptions(this.#options);
    this.#defaultsJson = toExactJson(options.defaults, 'defaults');
  }

  /** Why the last `load` gave the defaults. `null` if it read a save, or there was none yet. */
  get problem(): SaveProblem | null {
    return this.#problem;
  }

  /** The saved data, migrated, or else the defaults. Each call gives a fresh copy. */
  load(): T {
    this.#problem = null;
    this.#unstoredJson = undefined;
    try {
      const text = readText(this.#findStore('load'), this.key);
      const data = this.#decode(text);
      this.#knownText = text;
      return data;
    } catch (error) {
      this.#problem = toProblem(error, `Could not load "${this.key}"`);
      return this.#decode(null);
    }
  }

  /**
   * Stores `data`, or says why not and leaves the earlier save as it was. A save that this slot has
   * not seen, such as another tab's, is first copied to `<key>.backup`. One that it cannot read is
   * kept, unless `overwrite` allows the same.
   */
  save(data: T, { overwrite = false }: { overwrite?: boolean } = {}): SaveResult {
    return this.#attempt('save', (store) => {
      const text = this.#encode(data);
      // Looked at now, not at `load`: another tab may have written since.
      const earlier = readText(store, this.key);
      if (earlier === null || earlier === this.#knownText) return this.#write(store, text);
      try {
        this.#checkReplaceable(earlier);
      } catch (error) {
        if (!overwrite) throw keptError(error as SaveError);
        return this.#write(store, text, earlier);
      }
      if (earlier === text) return this.#write(store, text);
      try {
        return this.#write(store, text, earlier);
      } catch (error) {
        // A slot that never loads means to replace the save, which may be too large to keep twice.
        if (this.#knownText !== undefined) throw error;
        return this.#write(store, text);
      }
    });
  }

  /**
   * Reads, changes and writes in one go, so that what another tab has saved is kept. `change` edits
   * the data that it is given, or returns new data. The result holds the changed `data` even if it
   * could not be stored, and the next `update` goes on from that. `overwrite` is as for `save`.
   */
  update(
    change: SaveChange<T>,
    { overwrite = false }: { overwrite?: boolean } = {},
  ): UpdateResult<T> {
    let data = this.#decode(null);
    const result = this.#attempt('update', (store) => {
      const found = this.#readLatest(store);
      data = found.data;
      data = applyChange(change, data);
      const text = this.#encode(data);
      this.#unstoredJson = toExactJson(data, 'data');
      if (!found.failure) return this.#write(store, text);
      if (found.text === undefined) throw found.failure.error;
      if (!overwrite) throw keptError(found.failure.error as SaveError);
      return this.#write(store, text, found.text);
    });
    return { ...result, data };
  }

  /** Deletes the save, readable or not. A backup stays. */
  clear(): SaveResult {
    return this.#attempt('clear', (store) => {
      store.removeItem(this.key);
      this.#knownText = null;
      return { ok: true };
    });
  }

  #findStore(use: SaveUse): SaveStore {
    return findStore(this.#options.store ?? browserStore, this.#options.engine, use);
  }

  #attempt(use: SaveUse, write: (store: SaveStore) => SaveResult): SaveResult {
    try {
      const result = write(this.#findStore(use));
      this.#problem = null;
      this.#unstoredJson = undefined;
      return result;
    } catch (error) {
      return { ok: false, ...toProblem(error, `Could not ${use} "${this.key}"`) };
    }
  }

  /** The data for `update` to start from, with the stored text if the store answered. */
  #readLatest(store: SaveStore): { data: T; text?: string | null; failure?: { error: unknown } } {
    const unstored = this.#unstoredJson;
    let text: string | null | undefined;
    try {
      text = readText(store, this.key);
      const isAsLeft = unstored !== undefined && text === (this.#knownText ?? null);
      const data = isAsLeft ? (JSON.parse(unstored) as T) : this.#decode(text);
      this.#knownText = text;
      return { data, text };
    } catch (error) {
      const data = unstored ? (JSON.parse(unstored) as T) : this.#decode(this.#knownText ?? null);
      return { data, text, failure: { error } };
    }
  }

  #write(store: SaveStore, text: string, toKeep: string | null = null): SaveResult {
    const backup = `${this.key}.backup`;
    if (toKeep !== null) store.setItem(backup, toKeep);
    store.setItem(this.key, text);
    this.#knownText = text;
    return toKeep === null ? { ok: true } : { ok: true, backup };
  }

  #checkReplaceable(text: string): void {
    // Storage has come back, but the game is playing on from the defaults.
    if (this.#problem?.reason === 'unavailable') {
      throw new SaveError('unavailable', 'there is a save that `load` could not reach');
    }
    this.#decode(text);
  }

  #encode(data: T): string {
    const text = encodeSave(data, this.#options.version);
    this.#validate(data, 'invalid');
    return text;
  }

  /** No text gives the defaults. */
  #decode(text: string | null): T {
    if (text === null) return JSON.parse(this.#defaultsJson) as T;
    const { version, migrations = {} } = this.#options;
    const data = decodeSave(text, version, migrations) as T;
    this.#validate(data, 'corrupt');
    return data;
  }

  #validate(data: T, reason: SaveProblem['reason']): void {
    const { validate } = this.#options;
    try {
      if (validate && !validate(data)) throw new Error('it returned false');
    } catch (error) {
      throw new SaveError(reason, `\`validate\` refused the data (${messageOf(error)})`);
    }
  }
}

function applyChange<T>(change: SaveChange<T>, data: T): T {
  try {
    const result = change(data);
    // `(data) => data.visits++` returns a number by accident, which must not replace the save.
    const isAccident = !!data && typeof data === 'object' && typeof result !== 'object';
    return result === undefined || isAccident ? data : result;
  } catch (error) {
    throw new SaveError('invalid', `the change failed (${messageOf(error)})`);
  }
}

function checkOptions<T>({ version, migrations = {}, store, engine }: SaveSlotOptions<T>): void {
  check(
    Number.isSafeInteger(version) && version > 0,
    '`version`',
    'a whole number from 1',
    version,
  );
  for (const [key, migrate] of Object.entries(migrations)) {
    const made = Number(key);
    const expected = `the version that it makes, above 1 and at most ${version}`;
    check(
      Number.isInteger(made) && made > 1 && made <= version,
      "A migration's key",
      expected,
      key,
    );
    checkCallback(migrate, `migrations[${key}]`);
  }
  check(!store || 'getItem' in Object(store), '`store`', 'like localStorage', store);
  check(engine?.signal, "A save slot's `engine`", 'the Engine of its game', engine);
}

function readText(store: SaveStore, key: string): string | null {
  const text = store.getItem(key) ?? null;
  check(text === null || typeof text === 'string', "The store's answer", 'a string or null', text);
  return text;
}

function keptError({ reason, message }: SaveError): SaveError {
  return new SaveError(reason, `${message}. It was kept: pass { overwrite: true } to replace it`);
}

import { askOutside, type Engine } from '../../core/index.js';
import { Reruns } from '../../core/state/seams.js';
import { check, checkCallback } from '../../core/support/check.js';
import { applyChange, type SaveChange } from './change.js';
import type { SaveUse } from './divert.js';
import { toExactJson } from './exact-json.js';
import { decodeSave, encodeSave, type Migrations } from './format.js';
import { Freshness, MAY_REPLACE } from './freshness.js';
import { openStore } from './held-writes.js';
import { MEMORY_ONLY, SaveError, messageOf, toProblem } from './problem.js';
import type { SaveProblem, SaveResult, UpdateResult } from './problem.js';
import { browserStore, type SaveStore } from './store.js';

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
 * One typed, versioned value in storage. No method throws, and a save that the slot has not seen,
 * or could not read, is written over only when the game says so.
 */
export class SaveSlot<T> {
  /** The name under which it is stored. */
  readonly key: string;
  readonly #options: SaveSlotOptions<T>;
  readonly #defaultsJson: string;
  #problem: SaveProblem | null = null;
  #known = new Freshness();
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
    this.#forgetIfAbandoned();
    this.#problem = null;
    this.#unstoredJson = undefined;
    try {
      const text = readText(this.#findStore('load'), this.key);
      const data = this.#decode(text);
      this.#known.startFrom(text);
      this.#known.vouchFor(data);
      return data;
    } catch (error) {
      this.#problem = toProblem(error, `Could not load "${this.key}"`);
      this.#known.startFrom(undefined);
      return this.#decode(null);
    }
  }

  /**
   * Stores `data`, or says why not and leaves the earlier save as it was. It refuses to replace a
   * save that it cannot read, or one newer than this slot's last `load` or `save`, such as another
   * tab's. `overwrite` replaces either, and first copies it to `<key>.backup`.
   */
  save(data: T, { overwrite = false }: { overwrite?: boolean } = {}): SaveResult<T> {
    const result = this.#attempt('save', (store) => {
      const text = this.#encode(data);
      // Looked at now, not at `load`: another tab may have written since.
      const earlier = readText(store, this.key);
      const refusal =
        earlier === null || earlier === text ? null : this.#findRefusal(earlier, data);
      if (refusal && !overwrite) throw keptError(refusal);
      const written = this.#write(store, text, refusal && earlier);
      if (refusal) this.#known.startFrom(text);
      this.#known.noteSaved(data);
      return written;
    });
    return !result.ok && result.reason === 'conflict' ? { ...result, data } : result;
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
      const base = this.#known.text;
      data = found.data;
      data = applyChange(change, data, this.#decode(null));
      if (this.#known.text !== base) {
        throw new SaveError('conflict', 'the change itself wrote to this slot', { warns: true });
      }
      this.#known.vouchFor(data);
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
      this.#known.startFrom(null);
      return { ok: true };
    });
  }

  #findStore(use: SaveUse): SaveStore {
    return openStore(this.#options.store ?? browserStore, this.#options.engine, use);
  }

  /** If this step is taken back, so are its writes, and the slot must not remember them. */
  #forgetIfAbandoned(): void {
    const reruns = this.#options.engine.resource(Reruns);
    if (!reruns.isPredicted) return;
    const before = [this.#known.copy(), this.#problem, this.#unstoredJson] as const;
    reruns.follow({ abandon: () => ([this.#known, this.#problem, this.#unstoredJson] = before) });
  }

  #attempt(use: SaveUse, write: (store: SaveStore) => SaveResult<never>): SaveResult<never> {
    this.#forgetIfAbandoned();
    try {
      let memoryOnly: Error | undefined;
      const result = write(allowMemoryOnly(this.#findStore(use), (error) => (memoryOnly = error)));
      this.#problem = null;
      this.#unstoredJson = undefined;
      if (memoryOnly) throw new SaveError('memory', memoryOnly.message);
      return result;
    } catch (error) {
      const problem = toProblem(error, `Could not ${use} "${this.key}"`);
      if (error instanceof SaveError && error.warns) console.warn(problem.message);
      return { ok: false, ...problem };
    }
  }

  /** The data for `update` to start from, with the stored text if the store answered. */
  #readLatest(store: SaveStore): { data: T; text?: string | null; failure?: { error: unknown } } {
    const unstored = this.#unstoredJson;
    const known = this.#known.text ?? null;
    let text: string | null | undefined;
    try {
      text = readText(store, this.key);
      const isAsLeft = unstored !== undefined && text === known;
      const data = isAsLeft ? (JSON.parse(unstored) as T) : this.#decode(text);
      if (!isAsLeft) this.#unstoredJson = undefined;
      this.#known.merge(text);
      return { data, text };
    } catch (error) {
      const data = unstored ? (JSON.parse(unstored) as T) : this.#decode(known);
      return { data, text, failure: { error } };
    }
  }

  #write(store: SaveStore, text: string, toKeep: string | null = null): SaveResult<never> {
    const backup = `${this.key}.backup`;
    if (toKeep !== null) store.setItem(backup, toKeep);
    store.setItem(this.key, text);
    this.#known.text = text;
    return toKeep === null ? { ok: true } : { ok: true, backup };
  }

  /** Why `data` must not replace the `stored` text, or null if it may. */
  #findRefusal(stored: string, data: T): SaveError | null {
    // Storage has come back, but the game is playing on from the defaults.
    if (this.#problem?.reason === 'unavailable') {
      return new SaveError('unavailable', 'there is a save that `load` could not reach');
    }
    try {
      if (stored !== this.#known.text) this.#decode(stored);
    } catch (error) {
      return error as SaveError;
    }
    // The page may have used this slot between steps, which a replay does not repeat.
    const mayReplace = (): boolean => this.#known.mayReplace(stored, data);
    if (askOutside(this.#options.engine, MAY_REPLACE, this.key, mayReplace)) return null;
    const message =
      'the stored save is newer than this data, as when another tab has written it. ' +
      'Use `update`, or `load` again';
    return new SaveError('conflict', message, { warns: true });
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

/** A write that went only to memory has still happened, so the slot carries on with it. */
function allowMemoryOnly(store: SaveStore, note: (error: Error) => void): SaveStore {
  const allow = (write: () => void): void => {
    try {
      write();
    } catch (error) {
      if ((error as Error | null)?.name !== MEMORY_ONLY) throw error;
      note(error as Error);
    }
  };
  return {
    getItem: (key) => store.getItem(key),
    setItem: (key, text) => allow(() => store.setItem(key, text)),
    removeItem: (key) => allow(() => store.removeItem(key)),
  };
}

function keptError({ reason, message, warns }: SaveError): SaveError {
  const advice = 'It was kept: pass { overwrite: true } to replace it';
  return new SaveError(reason, `${message}. ${advice}`, { warns });
}

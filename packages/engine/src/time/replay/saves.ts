// A replay gives the game a store in memory. A recording notes only where the player's store
// answered otherwise than that one would: an earlier save, another tab's write, a failure.
//
// A note finds its place by counting the uses of its key, so only uses that a replay repeats may
// count. They are counted on separate tracks:
// - Those of steps and of page handlers are sure to be repeated. They share one track.
// - Those made while the game sets itself up or loads a scene may be the page's own instead. Each
//   load and each method of the slot gets a track, so that a stray use shifts as little as it can.
// - Any others are the page's. They are on no track: the game's next read notes their effect.

import type { Engine } from '../../core/index.js';
import { stepsRun } from '../../core/state/seams.js';
import { MemoryStore, divertSaves, type SaveStore, type SaveUse } from '../../files/save/index.js';
import { MEMORY_ONLY } from '../../files/save/seams.js';
import { LoadCount, PendingLoads } from '../../core/tasks/seams.js';
import type { Recording, SaveFailure, SaveNote } from './format.js';
import { isRepeatable } from './page-gate.js';
import { Secrets } from './secrets.js';
import { readerOf } from './versions.js';

const STEP_TRACK = '';

function findTrack(engine: Engine, use: SaveUse): string | undefined {
  if (isRepeatable(engine)) return STEP_TRACK;
  const isLoading = !stepsRun(engine) || engine.resource(PendingLoads).size > 0;
  return isLoading ? `${use} ${engine.resource(LoadCount).begun}` : undefined;
}

/** Until `signal` aborts, passes to `add` what the game's save slots meet. */
export function recordSaves(
  engine: Engine,
  add: (note: SaveNote) => void,
  signal: AbortSignal,
): void {
  /** What a replay's store is sure to hold. Undefined where that depends on who used it. */
  const expected = new Map<string, string | null | undefined>();
  const failures = new Map<string, { failure: SaveFailure; access: number }>();
  const nextAccess = countUses();

  const watch = (store: SaveStore, track: string): SaveStore =>
    intercept((key, written) => {
      const place = placeOf(key, track);
      const access = nextAccess(place);
      const note = (found: SaveNote[2]): void =>
        add(track ? [key, access, found, track] : [key, access, found]);
      try {
        const text = apply(store, key, written);
        const isExpected = text === (expected.has(key) ? expected.get(key) : null);
        if (!isExpected && written === undefined)
          note(text && engine.resource(Secrets).replaceIn(text));
        if (!isExpected) expected.set(key, track === STEP_TRACK ? text : undefined);
        return text;
      } catch (error) {
        const failure = toFailure(error);
        const last = failures.get(place);
        if (last && isRepeat(last.failure, failure, access - last.access)) last.failure.times++;
        else {
          failures.set(place, { failure, access });
          note(failure);
        }
        throw error;
      }
    });

  divertSaves(engine, (store, use) => {
    const track = signal.aborted ? undefined : findTrack(engine, use);
    return track === undefined ? store : watch(store, track);
  });
}

function toFailure(error: unknown): SaveFailure {
  const { name, message = error } = Object(error) as Partial<Error>;
  return { name: String(name), message: String(message), times: 1 };
}

function isRepeat(last: SaveFailure, next: SaveFailure, usesSince: number): boolean {
  return last.times === usesSince && last.name === next.name && last.message === next.message;
}

/**
 * Where a replay's saves go:
 * - 'replayed': to memory, with the results that the recorded run had.
 * - 'memory': the player has taken over, and is told that a write will not last.
 * - 'store': to the real store again.
 */
export type SaveMode = 'replayed' | 'memory' | 'store';

/** Keeps the game's save slots away from their stores, for as long as `findMode` says. */
export function replaySaves(
  engine: Engine,
  { version, saves }: Recording,
  findMode: () => SaveMode,
  initial?: Record<string, string>,
): void {
  const memory = new MemoryStore(initial);
  const nextAccess = countUses();
  const notes = new Map(
    saves.map(([key, access, found, track]) => [`${access} ${placeOf(key, track)}`, found]),
  );

  const onTrack = (track: string): SaveStore =>
    intercept((key, written) => {
      const place = placeOf(key, track);
      const access = nextAccess(place);
      const found = notes.get(`${access} ${place}`);
      if (found && typeof found === 'object') {
        const times = found.times - 1;
        if (times > 0) notes.set(`${access + 1} ${place}`, { ...found, times });
        throw Object.assign(new Error(found.message), { name: found.name });
      }
      if (found !== undefined) apply(memory, key, found);
      return apply(memory, key, written);
    });
  // The page may read the replayed save, but what it writes must not reach the game.
  const forPage = intercept((key, written) => admitMemoryOnly(memory.getItem(key), written));
  const forPlayer = intercept((key, written) =>
    admitMemoryOnly(apply(memory, key, written), written),
  );

  divertSaves(engine, (store, use) => {
    const mode = findMode();
    if (mode !== 'replayed') return mode === 'store' ? store : forPlayer;
    const track = readerOf(version).hasSaveTracks ? findTrack(engine, use) : STEP_TRACK;
    return track === undefined ? forPage : onTrack(track);
  });
}

function admitMemoryOnly(found: string | null, written: Written): string | null {
  if (written === undefined) return found;
  const message =
    'this engine was given a replay, so its saves go only to memory. ' +
    'To store them once the player has taken over, pass { resumeSaves: true } to `replay`';
  throw Object.assign(new Error(message), { name: MEMORY_ONLY });
}

/** A text to store, null to remove one, or undefined to only read. */
type Written = string | null | undefined;

/** A store that hands each of its calls to `handle`. */
function intercept(handle: (key: string, written: Written) => string | null): SaveStore {
  return {
    getItem: (key) => handle(key, undefined),
    setItem: (key, text) => void handle(key, text),
    removeItem: (key) => void handle(key, null),
  };
}

/** Makes one call on a store, and returns what the key then holds. */
function apply(store: SaveStore, key: string, written: Written): string | null {
  if (written === undefined) return store.getItem(key) ?? null;
  if (written === null) store.removeItem(key);
  else store.setItem(key, written);
  return written;
}

function placeOf(key: string, track = STEP_TRACK): string {
  return `${track}\n${key}`;
}

/** Returns a function that says how often it was given that place before. */
function countUses(): (place: string) => number {
  const counts = new Map<string, number>();
  return (place) => {
    const count = counts.get(place) ?? 0;
    counts.set(place, count + 1);
    return count;
  };
}

import { describe } from '../../core/support/check.js';

/** Why a save could not be read or written. */
export interface SaveProblem {
  /**
   * - `unavailable`: storage is blocked or missing.
   * - `full`: storage has no room.
   * - `corrupt`: what is stored is not a save, or fails `validate`.
   * - `newer`: a later version of the game wrote it.
   * - `migration`: a migration is missing or failed.
   * - `invalid`: the data given to `save` would not come back the same, or fails `validate`; or
   *   the change given to `update` threw, or returned what may not be meant as the save.
   * - `conflict`: the stored save is newer than the data given to `save`, as from another tab.
   * - `memory`: a replay keeps this engine's saves from their store, so the write will not last.
   */
  readonly reason:
    'unavailable' | 'full' | 'corrupt' | 'newer' | 'migration' | 'invalid' | 'conflict' | 'memory';
  /** A sentence for the game's author, with the key and the cause. */
  readonly message: string;
  /** Where the value that JSON cannot hold is, such as `data.times[2]`. */
  readonly path?: string;
}

/** Whether a save was stored: `ok`, or else the problem that kept it out. */
export type SaveResult<T = unknown> =
  | {
      readonly ok: true;
      /** The key to which the earlier save was copied, if `overwrite` replaced it. */
      readonly backup?: string;
    }
  | ({
      readonly ok: false;
      /** After a `conflict`, the data that was refused. */
      readonly data?: T;
    } & SaveProblem);

/** What `update` returns. `data` is what the game should play on with, stored or not. */
export type UpdateResult<T> = SaveResult<T> & { readonly data: T };

/** Carries a problem up to the slot, which returns it. The game never catches one. */
export class SaveError extends Error {
  readonly reason: SaveProblem['reason'];
  readonly path?: string;
  /** True for what the author must hear of, even if the game ignores the result. */
  readonly warns: boolean;

  constructor(
    reason: SaveProblem['reason'],
    message: string,
    { path, warns = false }: { path?: string; warns?: boolean } = {},
  ) {
    super(message);
    this.reason = reason;
    this.path = path;
    this.warns = warns;
  }
}

/**
 * The name of the error by which a store says that a write went no further than memory. It is an
 * error so that a recording keeps it, as it does any other failure of a store.
 */
export const MEMORY_ONLY = 'MemoryOnlyError';

/** Stores and migrations are the game's code, and may throw anything. */
export function messageOf(thrown: unknown): string {
  return (thrown as Error | null)?.message ?? describe(thrown);
}

/** What is not a `SaveError` came from the store. */
export function toProblem(thrown: unknown, summary: string): SaveProblem {
  const message = `${summary}: ${messageOf(thrown)}`;
  if (thrown instanceof SaveError) {
    const { reason, path } = thrown;
    return path ? { reason, message, path } : { reason, message };
  }
  const isFull = /quota/i.test(`${(thrown as Error | null)?.name} ${messageOf(thrown)}`);
  return { reason: isFull ? 'full' : 'unavailable', message };
}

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
   *   the change given to `update` threw.
   */
  readonly reason: 'unavailable' | 'full' | 'corrupt' | 'newer' | 'migration' | 'invalid';
  /** A sentence for the game's author, with the key and the cause. */
  readonly message: string;
  /** Where the value that JSON cannot hold is, such as `data.times[2]`. */
  readonly path?: string;
}

/** Whether a save was stored: `ok`, or else the problem that kept it out. */
export type SaveResult =
  | {
      readonly ok: true;
      /** The key to which the earlier save was copied, if the slot had not seen or could not read it. */
      readonly backup?: string;
    }
  | ({ readonly ok: false } & SaveProblem);

/** What `update` returns. `data` is what the game should play on with, stored or not. */
export type UpdateResult<T> = SaveResult & { readonly data: T };

/** Carries a problem up to the slot, which returns it. The game never catches one. */
export class SaveError extends Error {
  readonly reason: SaveProblem['reason'];
  readonly path?: string;

  constructor(reason: SaveProblem['reason'], message: string, path?: string) {
    super(message);
    this.reason = reason;
    this.path = path;
  }
}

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

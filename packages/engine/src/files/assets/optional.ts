import { createSilence } from '#platform';
import { check, checkCallback } from '../../core/support/check.js';
import type { LoadOptions } from './load-file.js';
import { WITHIN, loadWithin } from './time-limit.js';

/** The options of `optionalAsset`. */
export interface OptionalAssetOptions<Fallback> {
  /** What the game gets if the load fails or runs out of time. Default: `undefined`. */
  fallback?: Fallback;
  /** How long to wait for it, in seconds. Default: for as long as its bytes keep coming. */
  timeout?: number;
  /** Told why the fallback is used. Default: `console.warn`. */
  onWarning?: (message: string) => void;
}

/** A manifest entry that the game can do without: if it fails or stalls, it gives `fallback`. */
export function optionalAsset<T, Fallback = undefined>(
  load: (options: LoadOptions) => PromiseLike<T>,
  { fallback, timeout = Infinity, onWarning }: OptionalAssetOptions<Fallback> = {},
): (options?: LoadOptions) => Promise<T | Fallback> {
  checkCallback(load, 'The load of an optional asset');
  check(timeout > 0, 'timeout', 'a number of seconds above 0', timeout);

  async function within(seconds: number, signal?: AbortSignal): Promise<T | Fallback> {
    try {
      return await loadWithin(Math.min(timeout, seconds), 'It', signal, load);
    } catch (error) {
      signal?.throwIfAborted();
      const reason = error instanceof Error ? error.message : String(error);
      (onWarning ?? console.warn)(`Going on without an optional asset. ${reason}`);
      return fallback as Fallback;
    }
  }

  const entry = ({ signal }: LoadOptions = {}): Promise<T | Fallback> => within(timeout, signal);
  return Object.assign(entry, { [WITHIN]: within });
}

/** A tenth of a second of no sound, as the fallback for a sound that did not load. */
export function silence(): AudioBuffer {
  return createSilence(0.1);
}

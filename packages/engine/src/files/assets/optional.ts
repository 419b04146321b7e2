import { createSilence } from '#platform';
import { check, checkCallback } from '../../core/support/check.js';
import type { LoadOptions } from './load-file.js';
import { loadWithin } from './time-limit.js';

/** The options of `optionalAsset`. */
export interface OptionalAssetOptions<Fallback> {
  /** What the game gets if the load fails or runs out of time. Default: `undefined`. */
  fallback?: Fallback;
  /** How long to wait for it, in seconds. Default 10. */
  timeout?: number;
  /** Told why the fallback is used. Default: `console.warn`. */
  onWarning?: (message: string) => void;
}

/** A manifest entry that the game can do without: if it fails or hangs, it gives `fallback`. */
export function optionalAsset<T, Fallback = undefined>(
  load: (options: LoadOptions) => PromiseLike<T>,
  { fallback, timeout = 10, onWarning }: OptionalAssetOptions<Fallback> = {},
): (options?: LoadOptions) => Promise<T | Fallback> {
  checkCallback(load, 'The load of an optional asset');
  check(timeout > 0, 'timeout', 'a number of seconds above 0', timeout);
  return async ({ signal } = {}) => {
    try {
      return await loadWithin(timeout, 'It', signal, load);
    } catch (error) {
      signal?.throwIfAborted();
      const reason = error instanceof Error ? error.message : String(error);
      (onWarning ?? console.warn)(`Going on without an optional asset. ${reason}`);
      return fallback as Fallback;
    }
  };
}

/** A tenth of a second of no sound, as the fallback for a sound that did not load. */
export function silence(): AudioBuffer {
  return createSilence(0.1);
}

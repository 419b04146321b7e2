import { createSilence } from '#platform';
import { notState } from '../../core/state/index.js';
import { askOutside, type Resource } from '../../core/index.js';
import { loadingEngine } from '../../core/tasks/seams.js';
import { check, checkCallback } from '../../core/support/check.js';
import type { LoadOptions } from './load-file.js';
import { WITHIN, loadWithin } from './time-limit.js';

/** The topic under which a recording keeps whether one loaded. */
export const OPTIONAL_ASSET = 'optionalAsset';

/** How many of each name have begun. */
const OptionalLoads: Resource<Map<string, number>> = {
  name: 'OptionalLoads',
  create: () => notState(new Map()),
};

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

  const warn = (message: string): void => (onWarning ?? console.warn)(message);

  async function within(seconds: number, signal?: AbortSignal, name = ''): Promise<T | Fallback> {
    const settle = beginOutcome(name);
    try {
      const value = await loadWithin(Math.min(timeout, seconds), 'It', signal, load);
      return settle(true) ? value : (fallback as Fallback);
    } catch (error) {
      signal?.throwIfAborted();
      const reason = error instanceof Error ? error.message : String(error);
      const caveat = settle(false) ? ' The recorded run had it, so the replay may differ.' : '';
      warn(`Going on without an optional asset. ${reason}${caveat}`);
      return fallback as Fallback;
    }
  }

  const entry = ({ signal }: LoadOptions = {}): Promise<T | Fallback> => within(timeout, signal);
  return Object.assign(entry, { [WITHIN]: within });
}

/**
 * Returns a function that is told whether the load succeeded, and answers whether it did in the
 * recorded run. A build renames files, so an asset goes by its name in the manifest and a count.
 */
function beginOutcome(name: string): (hasLoaded: boolean) => boolean {
  const engine = loadingEngine();
  const counts = engine?.resource(OptionalLoads);
  const nth = (counts?.get(name) ?? 0) + 1;
  counts?.set(name, nth);
  return (hasLoaded) => askOutside(engine, OPTIONAL_ASSET, `${name} ${nth}`, () => hasLoaded);
}

/** A tenth of a second of no sound, as the fallback for a sound that did not load. */
export function silence(): AudioBuffer {
  return createSilence(0.1);
}

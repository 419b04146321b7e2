import { check } from '../../core/support/check.js';
import { onAbort } from '../../core/support/on-abort.js';
import type { LoadOptions } from './load-file.js';
import { WITHIN, loadWithin, type KeepsTimeLimit } from './time-limit.js';

/**
 * Names for things to load. Each is a load that has begun, or a function that begins one; only a
 * manifest of functions can be cancelled and tried again.
 */
export type Manifest = Record<
  string,
  PromiseLike<unknown> | ((options: LoadOptions) => PromiseLike<unknown>)
>;

/** What a manifest gives: the same names, each with its loaded value. */
export type Assets<M extends Manifest> = {
  -readonly [Name in keyof M]: Awaited<
    M[Name] extends (options: LoadOptions) => infer Load ? Load : M[Name]
  >;
};

/** The options of `loadAssets`. */
export interface ManifestOptions extends LoadOptions {
  /** Told the share of entries that have loaded, from 0 to 1: at the start and after each one. */
  onProgress?: (fraction: number) => void;
  /** How long an entry may take, in seconds. Default: for as long as its bytes keep coming. */
  timeout?: number;
  /**
   * Asked when an entry fails, as by showing a Retry button. If it answers true, what has failed is
   * loaded again and what has arrived is kept. Failures share a question that is still open.
   */
  retry?: (failure: { name: string; error: unknown }) => boolean | PromiseLike<boolean>;
}

/** Loads all of a manifest in parallel. A failure that is not retried rejects, and cancels the rest. */
export async function loadAssets<M extends Manifest>(
  manifest: M,
  { signal, onProgress, timeout = Infinity, retry }: ManifestOptions = {},
): Promise<Assets<M>> {
  check(manifest && typeof manifest === 'object', 'The manifest', 'an object', manifest);
  check(timeout > 0, 'timeout', 'a number of seconds above 0', timeout);
  const entries = Object.entries(manifest);
  const batch = new AbortController();
  const cancel = (): void => batch.abort(signal?.reason);
  const cancelled = new Promise<never>((_, reject) => {
    batch.signal.addEventListener('abort', () => reject(batch.signal.reason));
  });
  let loaded = 0;
  let question: Promise<boolean> | undefined;

  function loadOnce(name: string, entry: Manifest[string]): Promise<unknown> {
    const within = (entry as Partial<KeepsTimeLimit> | undefined)?.[WITHIN];
    if (within) return within(timeout, batch.signal, name);
    return loadWithin(timeout, `"${name}"`, batch.signal, (options) => {
      const load = typeof entry === 'function' ? entry(options) : entry;
      check(load?.then, `"${name}" in the manifest`, "a load such as loadImage('hero.png')", load);
      return load;
    });
  }

  async function loadWithRetries(name: string, entry: Manifest[string]): Promise<unknown> {
    for (;;) {
      try {
        return await loadOnce(name, entry);
      } catch (error) {
        if (!retry || batch.signal.aborted || typeof entry !== 'function') throw error;
        question ??= Promise.resolve(retry({ name, error })).finally(() => (question = undefined));
        if (!(await question) || batch.signal.aborted) throw error;
      }
    }
  }

  async function loadEntry([name, entry]: (typeof entries)[number]): Promise<[string, unknown]> {
    const value = await loadWithRetries(name, entry);
    if (!batch.signal.aborted) onProgress?.(++loaded / entries.length);
    return [name, value];
  }

  onProgress?.(entries.length ? 0 : 1);
  if (signal?.aborted) cancel();
  const stopWaiting = onAbort(signal, cancel);
  try {
    const results = await Promise.race([cancelled, Promise.all(entries.map(loadEntry))]);
    return Object.fromEntries(results) as Assets<M>;
  } catch (error) {
    batch.abort(error);
    throw error;
  } finally {
    stopWaiting();
  }
}

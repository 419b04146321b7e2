import { check } from '../support/check.js';
import { onAbort } from '../support/on-abort.js';
import type { LoadOptions } from './load-file.js';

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

export interface ManifestOptions extends LoadOptions {
  /** Told the share of entries that have loaded, from 0 to 1: at the start and after each one. */
  onProgress?: (fraction: number) => void;
}

/** Loads all of a manifest in parallel. The first failure rejects, and cancels the rest. */
export async function loadAssets<M extends Manifest>(
  manifest: M,
  { signal, onProgress }: ManifestOptions = {},
): Promise<Assets<M>> {
  check(manifest && typeof manifest === 'object', 'The manifest', 'an object', manifest);
  const entries = Object.entries(manifest);
  const batch = new AbortController();
  const cancel = (): void => batch.abort(signal?.reason);
  const cancelled = new Promise<never>((_, reject) => {
    batch.signal.addEventListener('abort', () => reject(batch.signal.reason));
  });
  let loaded = 0;

  async function loadEntry([name, entry]: (typeof entries)[number]): Promise<[string, unknown]> {
    const load = typeof entry === 'function' ? entry({ signal: batch.signal }) : entry;
    check(load?.then, `"${name}" in the manifest`, "a load such as loadImage('hero.png')", load);
    const value = await load;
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

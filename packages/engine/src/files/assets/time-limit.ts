import { onAbort } from '../../core/support/on-abort.js';
import type { LoadOptions } from './load-file.js';

/** The longest that `setTimeout` can wait, in milliseconds. Beyond it, it fires at once. */
const LONGEST_WAIT = 0x7fffffff;

/** The key under which an optional entry takes its manifest's time limit, to fall back on it too. */
export const WITHIN = /* @__PURE__ */ Symbol('load within a time limit');

export interface KeepsTimeLimit {
  [WITHIN](seconds: number, signal: AbortSignal, name: string): Promise<unknown>;
}

/**
 * Runs `load` with a signal that aborts with `signal`, or after `seconds`. It rejects then, even if
 * the load does not listen. `what` names the load in the error.
 */
export function loadWithin<T>(
  seconds: number,
  what: string,
  signal: AbortSignal | undefined,
  load: (options: LoadOptions) => PromiseLike<T>,
): Promise<T> {
  const own = new AbortController();
  const giveUp = (): void => own.abort(new Error(`${what} did not load within ${seconds} s.`));
  const timer = seconds * 1000 <= LONGEST_WAIT ? setTimeout(giveUp, seconds * 1000) : undefined;
  const stopListening = onAbort(signal, () => own.abort(signal!.reason));
  return new Promise<T>((resolve, reject) => {
    own.signal.addEventListener('abort', () => reject(own.signal.reason));
    if (signal?.aborted) own.abort(signal.reason);
    load({ signal: own.signal }).then(resolve, reject);
  }).finally(() => {
    clearTimeout(timer);
    stopListening();
  });
}

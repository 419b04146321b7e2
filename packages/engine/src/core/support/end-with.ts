import { onAbort } from './on-abort.js';

/** Something that can be destroyed, such as an entity. */
interface Mortal {
  readonly destroyed: boolean;
  onDestroy(handler: () => void): () => void;
}

/**
 * Calls `end` when `owner` is destroyed, `signal` aborts or the returned function is called, and
 * then waits for neither. If one of them has ended already, it calls `end` at once.
 */
export function endWith(
  owner: Mortal | undefined,
  signal: AbortSignal | undefined,
  end: () => void,
): () => void {
  const stop = (): void => {
    forget?.();
    stopWaiting();
    end();
  };
  const forget = owner?.onDestroy(stop);
  const stopWaiting = onAbort(signal, stop);
  if (signal?.aborted || owner?.destroyed) stop();
  return stop;
}

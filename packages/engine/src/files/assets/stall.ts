// Gives up on a download that has stopped, and never on one that is only slow.

import { onAbort } from '../../core/support/on-abort.js';

/** How long a download may go with no bytes, in seconds. */
const PATIENCE = 30;

/** Oldest first. It belongs to no engine, because the whole page shares its connections. */
const underWay = new Set<{ idleSeconds: number }>();

/**
 * Runs `download`, and rejects if `signal` aborts or it goes too long without calling `noteBytes`.
 * However it ends, the signal that it was given then aborts.
 */
export function unlessStalled<T>(
  download: (signal: AbortSignal, noteBytes: () => void) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  signal?.throwIfAborted();
  const controller = new AbortController();
  const watch = { idleSeconds: 0 };
  // Bytes count for later downloads too, which the browser or the server may have queued behind it.
  const noteBytes = (): void => {
    let isBehind = false;
    for (const other of underWay) {
      isBehind ||= other === watch;
      if (isBehind) other.idleSeconds = 0;
    }
  };
  return new Promise<T>((resolve, reject) => {
    const stopWaiting = onAbort(signal, () => reject(signal!.reason));
    // Counted in ticks, so that the time for which a phone froze the page is not held against it.
    const timer = setInterval(() => {
      if (watch.idleSeconds++ < PATIENCE) return;
      reject(new Error(`the download stalled, with no data for ${PATIENCE} s`));
    }, 1000);
    underWay.add(watch);
    onAbort(controller.signal, () => {
      stopWaiting();
      clearInterval(timer);
      underWay.delete(watch);
    });
    download(controller.signal, noteBytes).then(resolve, reject);
  }).finally(() => controller.abort());
}

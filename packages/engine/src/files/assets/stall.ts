// Gives up on a download that has stopped, and never on one that is only slow.

import { onAbort } from '../../core/support/on-abort.js';

/** How long a download may go with no bytes, in seconds. */
const PATIENCE = 30;

/** Oldest first. It belongs to no engine, because the whole page shares its connections. */
const underWay = new Set<DownloadWatch>();

/** Calls `onStall` when no bytes have been noted for too long, unless it is stopped first. */
export class DownloadWatch {
  #idleSeconds = 0;
  readonly #timer: ReturnType<typeof setInterval>;

  constructor(onStall: (error: Error) => void) {
    underWay.add(this);
    // Counted in ticks, so that the time for which a phone froze the page is not held against it.
    this.#timer = setInterval(() => {
      if (this.#idleSeconds++ < PATIENCE) return;
      this.stop();
      onStall(new Error(`the download stalled, with no data for ${PATIENCE} s`));
    }, 1000);
  }

  /** Counts for later downloads too, which the browser or the server may have queued behind it. */
  noteBytes(): void {
    let isBehind = false;
    for (const watch of underWay) {
      isBehind ||= watch === this;
      if (isBehind) watch.#idleSeconds = 0;
    }
  }

  stop(): void {
    clearInterval(this.#timer);
    underWay.delete(this);
  }
}

/** Runs `download`. If it stalls or `signal` aborts, this aborts its signal and rejects. */
export function unlessStalled<T>(
  download: (signal: AbortSignal, watch: DownloadWatch) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  signal?.throwIfAborted();
  const own = new AbortController();
  const watch = new DownloadWatch((error) => own.abort(error));
  const stopListening = onAbort(signal, () => own.abort(signal!.reason));
  return new Promise<T>((resolve, reject) => {
    onAbort(own.signal, () => reject(own.signal.reason));
    download(own.signal, watch).then(resolve, reject);
  }).finally(() => {
    watch.stop();
    stopListening();
  });
}

// A scene's signal may end thousands of things. They share one listener, because Node warns of a
// leak at the eleventh, and because each `addEventListener` searches through all the others.

import { finishAll } from './finish-all.js';

export const WAITING = /* @__PURE__ */ Symbol('waiting');

export type SharedSignal = AbortSignal & { [WAITING]?: Set<() => void> };

/** Calls `end` when `signal` aborts, unless it has already. Returns a function that stops waiting. */
export function onAbort(signal: SharedSignal | undefined, end: () => void): () => void {
  if (!signal) return () => {};
  const waiting = (signal[WAITING] ??= new Set());
  if (!waiting.size) signal.addEventListener('abort', endAll);
  waiting.add(end);
  return () => {
    if (waiting.delete(end) && !waiting.size) signal.removeEventListener('abort', endAll);
  };
}

function endAll(this: SharedSignal): void {
  finishAll(this[WAITING]!, (end) => end());
}

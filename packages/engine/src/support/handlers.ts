import { checkCallback } from './check.js';
import { onAbort } from './on-abort.js';

export interface HandlerOptions {
  /** Removes the handler when it aborts. */
  signal?: AbortSignal;
  /** Lower runs first; equal ones run in the order in which they were added. Default 0. */
  priority?: number;
}

interface Entry<T> {
  run: ((value: T) => void) | undefined;
  priority: number;
  remove: () => void;
}

/**
 * Functions to call in order. The list is replaced rather than edited, so a handler may add and
 * remove handlers: a new one waits for the next call, and a removed one never runs again.
 */
export class Handlers<T = void> {
  #entries: Entry<T>[] = [];

  get size(): number {
    return this.#entries.length;
  }

  /** Returns a function that removes the handler. */
  add(run: (value: T) => void, { signal, priority = 0 }: HandlerOptions = {}): () => void {
    checkCallback(run, 'The handler');
    if (signal?.aborted) return () => {};
    const remove = (): void => {
      entry.run = undefined;
      this.#entries = this.#entries.filter((other) => other !== entry);
      stopWaiting();
    };
    const entry: Entry<T> = { run, priority, remove };
    const stopWaiting = onAbort(signal, remove);
    this.#entries = [...this.#entries, entry].sort((a, b) => a.priority - b.priority);
    return remove;
  }

  call(value: T): void {
    const entries = this.#entries;
    for (let i = 0; i < entries.length; i++) entries[i]!.run?.(value);
  }

  clear(): void {
    const entries = this.#entries;
    this.#entries = [];
    for (const { remove } of entries) remove();
  }
}

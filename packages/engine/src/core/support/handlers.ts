import { checkCallback } from './check.js';
import { finishAll } from './finish-all.js';
import { onAbort } from './on-abort.js';

/** The options of a handler, as `on` takes them. */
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
 * Functions to call in order. A handler may add and remove handlers: a new one waits for the next
 * call, and a removed one never runs again. Adding and removing take constant time.
 */
export class Handlers<T = void> {
  readonly #entries = new Set<Entry<T>>();
  #sorted: Entry<T>[] | undefined;

  get size(): number {
    return this.#entries.size;
  }

  /** Returns a function that removes the handler. */
  add(run: (value: T) => void, { signal, priority = 0 }: HandlerOptions = {}): () => void {
    checkCallback(run, 'The handler');
    if (signal?.aborted) return () => {};
    const remove = (): void => {
      entry.run = this.#sorted = undefined;
      this.#entries.delete(entry);
      stopWaiting();
    };
    const entry: Entry<T> = { run, priority, remove };
    const stopWaiting = onAbort(signal, remove);
    this.#entries.add(entry);
    this.#sorted = undefined;
    return remove;
  }

  call(value: T): void {
    const entries = this.#inOrder();
    for (let i = 0; i < entries.length; i++) entries[i]!.run?.(value);
  }

  /** The last call: it removes each handler, and reaches every one even if some throw. */
  finish(value: T): void {
    finishAll(this.#inOrder(), ({ run, remove }) => {
      remove();
      run?.(value);
    });
  }

  clear(): void {
    for (const { remove } of this.#entries) remove();
  }

  #inOrder(): Entry<T>[] {
    return (this.#sorted ??= [...this.#entries].sort((a, b) => a.priority - b.priority));
  }
}

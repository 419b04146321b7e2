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

export interface HandlerEntry<T> {
  readonly run: (value: T) => void;
  readonly priority: number;
  readonly signal: AbortSignal | undefined;
  /** True for one of the engine's own, which a restore of the game's state leaves alone. */
  lasts: boolean | undefined;
  readonly remove: () => void;
  /** Set while it is in the list. */
  stopWaiting?: () => void;
}

/**
 * Functions to call in order. A handler may add and remove handlers: a new one waits for the next
 * call, and a removed one never runs again. Adding and removing take constant time.
 */
export class Handlers<T = void> {
  /** What each `call` does first and last. See `hook`. */
  before?: (value: T) => void;
  after?: (value: T) => void;

  readonly #entries = new Set<HandlerEntry<T>>();
  #sorted: HandlerEntry<T>[] | undefined;

  get size(): number {
    return this.#entries.size;
  }

  /** In the order in which they run. It is the same array until they change. */
  get entries(): readonly HandlerEntry<T>[] {
    return (this.#sorted ??= [...this.#entries].sort((a, b) => a.priority - b.priority));
  }

  /** Returns a function that removes the handler. */
  add(
    run: (value: T) => void,
    { signal, priority = 0 }: HandlerOptions = {},
    lasts?: boolean,
  ): () => void {
    checkCallback(run, 'The handler');
    const remove = (): void => {
      entry.stopWaiting?.();
      entry.stopWaiting = this.#sorted = undefined;
      this.#entries.delete(entry);
    };
    const entry: HandlerEntry<T> = { run, priority, signal, lasts, remove };
    this.insert(entry);
    return remove;
  }

  insert(entry: HandlerEntry<T>): void {
    if (entry.signal?.aborted) return;
    entry.stopWaiting = onAbort(entry.signal, entry.remove);
    this.#entries.add(entry);
    this.#sorted = undefined;
  }

  call(value: T): void {
    this.before?.(value);
    const { entries } = this;
    for (let i = 0; i < entries.length; i++) if (entries[i]!.stopWaiting) entries[i]!.run(value);
    this.after?.(value);
  }

  /** The last call: it removes each handler, and reaches every one even if some throw. */
  finish(value: T): void {
    finishAll(this.entries, ({ run, remove, stopWaiting }) => {
      remove();
      if (stopWaiting) run(value);
    });
  }

  clear(): void {
    for (const { remove } of this.#entries) remove();
  }
}

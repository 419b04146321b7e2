// A load ends at a time that no recording can repeat. So its end is announced through the input,
// and takes effect in the step that carries the announcement, live or replayed.

import type { Engine, Resource } from '../index.js';
import type { InputChange } from '../input/index.js';
import { notState } from '../state/marks.js';
import { describe } from '../support/check.js';
import { noteLoading } from './loading-engine.js';

/** The name of the announcement, a 'plugin' input change. Its data is true, or else a `Failure`. */
export const LOAD_ENDED = 'loadended';

/**
 * The loads that are under way. They never reject. Before a step whose input holds `LOAD_ENDED`,
 * a replay has to wait until this set is empty.
 */
export const PendingLoads: Resource<Set<Promise<void>>> = {
  name: 'PendingLoads',
  create: () => notState(new Set()),
};

/** How many loads have begun. Unlike their ends, that is the same at each point of a replay. */
export const LoadCount: Resource<{ begun: number }> = {
  name: 'LoadCount',
  create: () => notState({ begun: 0 }),
};

/** What a load threw, since a game may show it. A recording of version 1 has only `false`. */
type Failure = { name: string; message: string } | { value: string } | false;

export type LoadResult = { ok: true; value: unknown } | { ok: false; error: unknown };

export class StepLoad {
  /** Resolves when the load has succeeded, failed or been cancelled. */
  readonly settled: Promise<void>;
  readonly #engine: Engine;
  readonly #controller = new AbortController();
  readonly #stopAnnouncing: () => void;
  #settle!: (result: LoadResult) => void;
  #result: LoadResult | undefined;

  constructor(engine: Engine, load: (options: { signal: AbortSignal }) => unknown) {
    const pending = engine.resource(PendingLoads);
    this.#engine = engine;
    engine.resource(LoadCount).begun++;
    noteLoading(engine);
    this.settled = new Promise((resolve) => {
      this.#settle = (result) => {
        this.#result ??= result;
        pending.delete(this.settled);
        resolve();
      };
    });
    pending.add(this.settled);
    // In each step until it is heard, since a replay drops live input and may end in mid-load.
    this.#stopAnnouncing = engine.on('beforestep', () => {
      if (!this.#result) return;
      const data = this.#result.ok || toFailure(this.#result.error);
      engine.input.queue({ type: 'plugin', name: LOAD_ENDED, data });
    });
    new Promise((resolve) => resolve(load({ signal: this.#controller.signal }))).then(
      (value) => this.#settle({ ok: true, value }),
      (error: unknown) => this.#settle({ ok: false, error }),
    );
  }

  /** The result, if this step's input announces it. */
  take(): LoadResult | undefined {
    const news = this.#engine.input.frame.find(endsLoad);
    if (!news) return undefined;
    const result = this.#result;
    if (news.data === true && !result?.ok) {
      const state = result ? 'has failed' : 'is still under way: await `scenes.loading` first';
      throw new Error(`A load had ended by this step of the recording, but here it ${state}.`, {
        cause: result?.error,
      });
    }
    this.#stopAnnouncing();
    if (news.data === true) return result;
    const failure = news.data as Failure;
    // The load's own error has its class and its cause, which a recording does not keep.
    if (result && !result.ok && isSame(result.error, failure)) return result;
    return { ok: false, error: toError(failure) };
  }

  cancel(): void {
    this.#stopAnnouncing();
    this.#controller.abort();
    this.#settle({ ok: false, error: this.#controller.signal.reason });
  }
}

function toFailure(error: unknown): Failure {
  const { name, message } = Object(error) as Partial<Error>;
  if (typeof message === 'string') return { name: String(name), message };
  return { value: typeof error === 'string' ? error : describe(error) };
}

function isSame(error: unknown, failure: Failure): boolean {
  return !failure || JSON.stringify(toFailure(error)) === JSON.stringify(failure);
}

function toError(failure: Failure): unknown {
  if (!failure) return new Error('A load failed at this step of the recording.');
  const { name, message, value } = failure as Record<string, string | undefined>;
  return value ?? Object.assign(new Error(message), { name });
}

export function endsLoad(change: InputChange): change is InputChange & { type: 'plugin' } {
  return change.type === 'plugin' && change.name === LOAD_ENDED;
}

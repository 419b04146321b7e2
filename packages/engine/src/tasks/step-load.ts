// A load ends at a time that no recording can repeat. So its end is announced through the input,
// and takes effect in the step that carries the announcement, live or replayed.

import type { Engine, Resource } from '../core/index.js';
import type { InputChange } from '../input/index.js';

/** The name of the announcement, a 'plugin' input change. Its data is true for success. */
export const LOAD_ENDED = 'loadended';

/**
 * The loads that are under way. They never reject. Before a step whose input holds `LOAD_ENDED`,
 * a replay has to wait until this set is empty.
 */
export const PendingLoads: Resource<Set<Promise<void>>> = {
  name: 'PendingLoads',
  create: () => new Set(),
};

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
      if (this.#result)
        engine.input.queue({ type: 'plugin', name: LOAD_ENDED, data: this.#result.ok });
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
    if (news.data && !result?.ok) {
      const state = result ? 'has failed' : 'is still under way: await `scenes.loading` first';
      throw new Error(`A load had ended by this step of the recording, but here it ${state}.`, {
        cause: result?.error,
      });
    }
    this.#stopAnnouncing();
    if (result && result.ok === news.data) return result;
    return { ok: false, error: new Error('A load failed at this step of the recording.') };
  }

  cancel(): void {
    this.#stopAnnouncing();
    this.#controller.abort();
    this.#settle({ ok: false, error: this.#controller.signal.reason });
  }
}

export function endsLoad(change: InputChange): change is InputChange & { type: 'plugin' } {
  return change.type === 'plugin' && change.name === LOAD_ENDED;
}

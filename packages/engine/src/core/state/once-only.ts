import type { Engine } from '../engine.js';
import { hook } from '../hook.js';
import { Reruns, type RerunState } from './reruns.js';

interface Begun<Effect> {
  readonly step: number;
  readonly key: readonly unknown[];
  readonly effect: Effect;
}

/**
 * For effects that cannot wait until their step is final, such as sounds. When steps are run again,
 * they are matched by step and key: a new one starts, a repeated one does not, and a mistaken one stops.
 */
export class OnceOnly<Effect> {
  readonly #reruns: RerunState;
  /** What steps began before they were taken back, in order. */
  readonly #inDoubt: Begun<Effect>[] = [];

  constructor(engine: Engine, stop: (effect: Effect) => void) {
    const reruns = (this.#reruns = engine.resource(Reruns));
    const inDoubt = this.#inDoubt;
    hook(engine, 'endStep', () => {
      while (inDoubt.length && inDoubt[0]!.step <= reruns.step) stop(inDoubt.shift()!.effect);
    });
  }

  /** What this step began under `key` when it last ran, or else what `start` gives. */
  begin(key: readonly unknown[], start: () => Effect): Effect {
    const { step, isPredicted } = this.#reruns;
    if (!isPredicted) return start();
    const inDoubt = this.#inDoubt;
    const index = inDoubt.findIndex(
      (other) => other.step === step && other.key.every((part, i) => part === key[i]),
    );
    const begun = index < 0 ? { step, key, effect: start() } : inDoubt.splice(index, 1)[0]!;
    this.#reruns.follow({ abandon: () => inDoubt.unshift(begun) });
    return begun.effect;
  }
}

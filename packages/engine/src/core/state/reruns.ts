// A step can be run more than once: by a replay, the timeline, a check or an online correction. The
// outside world must hear of it only once, so whatever reaches out of a step asks here first.

import { Engine } from '../engine.js';
import { STEPPING } from '../hidden.js';
import { hook } from '../hook.js';
import { check, checkCallback } from '../support/check.js';
import { Handlers } from '../support/handlers.js';
import { onAbort } from '../support/on-abort.js';
import type { Resource } from '../system.js';
import { notState } from './marks.js';

/** What a step has asked of the outside world. At most one of the two is called. */
export interface Outcome {
  /** The step is final. */
  confirm?(): void;
  /** The step has been taken back. */
  abandon?(): void;
}

/** Which steps of one engine are new, which may yet be taken back, and which are being repeated. */
export class RerunState {
  /** The step that is running, or ran last. A game's own restore does not set it back; a rerun does. */
  step: number;
  /** The outside world has heard the last of every step up to this one. */
  finalStep: number;
  /** While true, a step is not final when it ends, but when it is given to `confirm`. */
  isPredicting = false;
  /** True for a replayed step that another follows at once. It need not touch the page or a device. */
  isRacing = false;
  /** True while an online match counts its own steps here. The engine's are then final at once. */
  isAside = false;
  /** Called after each change of `isMuted`. */
  readonly mutedChanged = new Handlers();
  readonly #engine: Engine;
  /** In the order of their steps. */
  readonly #waiting: { step: number; outcome: Outcome }[] = [];
  /** The latest step that has been run. */
  #furthest = 0;
  #isMuted = false;
  #isEnding = false;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.step = engine.time.step;
    this.finalStep = this.step - Number(engine[STEPPING]);
    const settle = (): void => {
      this.#isEnding = false;
      if (!this.isPredicting) this.confirm(this.step);
    };
    hook(engine, 'startStep', () => this.isAside || this.step++);
    hook(engine, 'endGameCode', () => (this.#isEnding = true));
    hook(engine, 'endStep', settle);
    onAbort(engine.signal, settle);
  }

  /** Keeps sound and rumble from the player while a tool races through steps, or holds them. */
  get isMuted(): boolean {
    return this.#isMuted;
  }

  set isMuted(isMuted: boolean) {
    if (isMuted === this.#isMuted) return;
    this.#isMuted = isMuted;
    this.mutedChanged.call();
  }

  /** True in a step that was final before it began. */
  get isRepeat(): boolean {
    return this.#isInStep && this.step <= this.finalStep;
  }

  /** True in a step that may yet be taken back. */
  get isPredicted(): boolean {
    return this.#isInStep && this.isPredicting && !this.isRepeat;
  }

  /** True from when predicted steps are taken back until as many have been run again. */
  get isCatchingUp(): boolean {
    return this.isPredicting && this.step < this.#furthest;
  }

  get #isInStep(): boolean {
    return !this.isAside && (this.#engine[STEPPING] || this.#isEnding);
  }

  /** Tells `outcome` what becomes of the present step. Between steps there is nothing to wait for. */
  follow(outcome: Outcome): void {
    if (!this.#isInStep) outcome.confirm?.();
    else if (!this.isRepeat) this.#waiting.push({ step: this.step, outcome });
  }

  /** Makes every step up to `step` final. One that has yet to run, as in a replay, will be a repeat. */
  confirm(step: number): void {
    if (step > this.finalStep) this.finalStep = step;
    while (this.#waiting.length && this.#waiting[0]!.step <= step) {
      try {
        this.#waiting.shift()!.outcome.confirm?.();
      } catch (error) {
        this.#engine.reportError(error);
      }
    }
  }

  /** The state is that of `step` again. What later steps asked for and did not get is dropped. */
  goTo(step: number): void {
    this.#furthest = Math.max(this.#furthest, this.step);
    this.step = step;
    this.#isEnding = false;
    const waiting = this.#waiting;
    while (waiting.length && waiting.at(-1)!.step > step) waiting.pop()!.outcome.abandon?.();
  }

  /** The run takes another course from here, so the steps to come are new. */
  forgetFuture(): void {
    this.finalStep = Math.min(this.finalStep, this.step);
    this.#furthest = this.step;
  }
}

export const Reruns: Resource<RerunState> = {
  name: 'Reruns',
  create: (engine) => notState(new RerunState(engine)),
};

/**
 * Calls `act` once, when the present step is final: for a request to a server, say. That is at the
 * step's end, unless the step is a guess. A step that is only run again, as in a replay or after a
 * live edit, does not call it. `act` must not change the game. Between steps it is called at once.
 */
export function whenFinal(engine: Engine, act: () => void): void {
  check(engine instanceof Engine, 'The engine', 'an Engine', engine);
  checkCallback(act, 'What is to be done');
  engine.resource(Reruns).follow({ confirm: act });
}

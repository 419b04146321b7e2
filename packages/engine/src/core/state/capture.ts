import { Engine } from '../engine.js';
import { STEPPING } from '../hidden.js';
import { hook } from '../hook.js';
import { check } from '../support/check.js';
import { STATE } from './marks.js';
import { Rewinders, type Snapshot } from './rewinder.js';

/** What `captureState` returns. It is never itself state. */
export class CapturedState {
  /** The engine's `time.step` that it is of. */
  step: number;
  /** @internal */
  readonly engine: Engine;
  /** @internal Undefined until the end of the step in which it was asked for. */
  snapshot: Snapshot | undefined;

  /** @internal */
  constructor(engine: Engine) {
    this.engine = engine;
    this.step = engine.time.step;
  }

  /** @internal */
  get [STATE](): false {
    return false;
  }
}

/**
 * Captures all of the game's state. Inside a step, it does so as that step ends. Pass an old
 * capture as `reuse` to write over it, which allocates next to nothing.
 */
export function captureState(engine: Engine, reuse?: CapturedState): CapturedState {
  check(engine instanceof Engine, 'The engine', 'an Engine', engine);
  if (reuse !== undefined) checkState(engine, reuse);
  const rewinder = engine.resource(Rewinders);
  rewinder.isUsedByGame = true;
  const state = reuse ?? new CapturedState(engine);
  betweenSteps(engine, () => {
    const copy = state.snapshot?.copy;
    // If it throws, half of a copy must not pass for a whole one.
    state.snapshot = undefined;
    state.snapshot = rewinder.capture(copy);
    state.step = state.snapshot.step;
  });
  return state;
}

/** False if a one-way door, such as a change of scene, lies between `state` and now. */
export function canRestoreState(engine: Engine, state: CapturedState): boolean {
  return !obstacleTo(engine, state);
}

/**
 * Puts the same objects back as they were: what died is back, and what was born is gone. Inside a
 * step, it does so as that step ends. Across a one-way door it throws, and changes nothing.
 */
export function restoreState(engine: Engine, state: CapturedState): void {
  const refusal = (): Error | undefined => {
    const cause = obstacleTo(engine, state);
    const advice = 'Ask canRestoreState first.';
    return cause
      ? new Error(`Step ${state.step} cannot be restored: ${cause} since. ${advice}`)
      : undefined;
  };
  const error = refusal();
  if (error) throw error;
  const isLater = engine[STEPPING];
  betweenSteps(engine, () => {
    // The rest of the step may have gone through a door, which the game could not have known.
    const late = isLater && refusal();
    if (late) engine.reportError(late);
    else engine.resource(Rewinders).restore(state.snapshot!);
  });
}

function obstacleTo(engine: Engine, state: CapturedState): string | undefined {
  checkState(engine, state);
  if (state.snapshot) return engine.resource(Rewinders).obstacleTo(state.snapshot);
  const isComing = engine[STEPPING] && state.step === engine.time.step;
  return isComing ? undefined : 'its capture has failed';
}

function checkState(engine: Engine, state: CapturedState): void {
  const isValid = state instanceof CapturedState && state.engine === engine;
  check(isValid, 'The state', 'a result of captureState for this engine', state);
}

/** In the middle of a step, some entities have moved and others have not. */
function betweenSteps(engine: Engine, act: () => void): void {
  if (!engine[STEPPING]) return act();
  const remove = hook(engine, 'captureOrRestore', () => {
    remove();
    act();
  });
}

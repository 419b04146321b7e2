import { defineSystem, type SceneScope } from '../../core/index.js';
import { hook, installed } from '../../core/seams.js';
import { canRestoreState, captureState, notState, restoreState } from '../../core/state/index.js';
import type { CapturedState } from '../../core/state/index.js';
import { check, checkCallback, checkPositive } from '../../core/support/check.js';
import { ScenesPlugin } from '../scenes/index.js';

/** The options of `addRewind`. */
export interface RewindOptions {
  /** Asked once in each step. While it is true, time runs backward. */
  when: () => boolean;
  /** How far back it can go. There, time stands still. Default 5. */
  seconds?: number;
  /** How many steps each one undoes. Only one in so many is captured. Default 1. */
  speed?: number;
  /** An object whose own fields do not go back, such as a count of the rewinds left. Default: none. */
  keep?: object;
}

/** Lets the player turn time back in a scene. It cannot cross a one-way door, such as a pause menu. */
export function addRewind(scope: SceneScope, options: RewindOptions): void {
  check(scope?.scene, 'The scope', "what a scene's `enter` is given", scope);
  const { when, seconds = 5, speed = 1, keep = {} } = { ...options };
  checkCallback(when, '`when`');
  check(Number.isInteger(speed) && speed > 0, '`speed`', 'a whole number, 1 or more', speed);
  const { engine } = scope;
  const length = Math.round(checkPositive(seconds, '`seconds`') / engine.stepLength / speed) + 1;
  // Each capture has its own place, so a new one reuses the oldest one's memory.
  const ring = notState<CapturedState[]>([]);
  const placeOf = (step: number): number => (step / speed) % length;

  function captureOf(step: number): CapturedState | undefined {
    const state = ring[placeOf(step)];
    return state?.step === step && canRestoreState(engine, state) ? state : undefined;
  }

  function goBackTo(past: CapturedState): void {
    const kept = { ...keep };
    // Nothing should happen, or be heard, in a step that is to be undone. This is undone too.
    engine.pause();
    restoreState(engine, past);
    const remove = hook(engine, 'captureOrRestore', () => {
      remove();
      Object.assign(keep, kept);
    });
  }

  const keepOrUndo = defineSystem([], () => {
    const { step } = engine.time;
    // This step has begun already, so what the player sees is the one before.
    const seen = step - 1;
    const earlier = (Math.ceil(seen / speed) - 1) * speed;
    const past = when() && (captureOf(earlier) ?? captureOf(seen));
    // A change of scene at this step's end would shut the way back.
    if (past && !installed(engine, ScenesPlugin)?.changing) goBackTo(past);
    else if (step % speed === 0) ring[placeOf(step)] = captureState(engine, ring[placeOf(step)]);
  });
  scope.addSystem(keepOrUndo);
}

import { check, checkNotNegative, checkPositive } from './support/check.js';
import type { Time } from './system.js';

/** Seconds. Sixty sixtieths do not add up to exactly 1, and must still count as one second. */
export const TIME_TOLERANCE = 1e-6;

/** Seconds of game time in one step. Timers catch up call by call, so more could hang a step. */
export const MAX_DT = 3600;

/** An engine's own, writable `Time`. */
export class Clock implements Time {
  // `dt` and `realDt` get their first values in the constructor, for speed. V8 needs a small heap
  // object to pass a fraction to a function. A field that starts as a number holds only the raw
  // value, so every entity's `update(dt)` would allocate one. A field that starts as undefined
  // holds the object itself, and all the calls share it.
  dt: number;
  realDt: number;
  elapsed = 0;
  step = 0;
  timeScale = 1;
  paused = false;
  /** The last step for which game time stands still. */
  holdEnd = 0;
  /** True in a step of such a hold. */
  isHeld = false;

  constructor() {
    this.dt = this.realDt = 0;
  }

  advance(): void {
    this.isHeld = this.step++ < this.holdEnd;
    this.#findDt();
    this.elapsed += this.dt;
  }

  /** Takes effect at once, for the rest of the step too. */
  setPaused(paused: boolean): void {
    this.paused = paused;
    this.#findDt();
  }

  setPace(stepLength: number, timeScale: number): void {
    const dt = checkPositive(stepLength, 'stepLength') * checkNotNegative(timeScale, 'timeScale');
    check(dt <= MAX_DT, 'stepLength * timeScale', `at most ${MAX_DT}`, dt);
    this.realDt = stepLength;
    this.timeScale = timeScale;
  }

  #findDt(): void {
    const dt = this.paused || this.isHeld ? 0 : this.realDt * this.timeScale;
    // Each write allocates a new such object, so write only when the value changes.
    if (dt !== this.dt) this.dt = dt;
  }
}

// Each player runs just so far ahead of the room that their input arrives as its step closes. So all
// keep to the room's clock, and nobody's rollbacks come of another's being ahead.

import type { Link } from './link.js';

/** Steps by which input aims to be early. */
const MARGIN = 2;
/** The share of a step's error in the running mean, which keeps jitter out of the pace. */
const EASING = 0.05;
/** Steps by which that mean may be off. It is over a half, or each change of pace would call for the next. */
const SLACK = 0.75;
/** Further behind than this many steps, it catches up at once, but by at most so many in one step. */
const MAX_LAG = 6;
const MAX_CATCH_UP = 200;

export class Pace {
  /** Steps for which this player's input waits. It is 1, unless the window is too short. */
  delay = 1;
  readonly #window: number;
  /** How many steps behind it has been of late. */
  #lag = 0;

  /** `window` is in steps. */
  constructor(window: number) {
    this.#window = window;
  }

  /** The step to run to next, from `step`. As a rule that is one more. */
  next(step: number, { closed, head, roundTrip, seat }: Link): number {
    const window = seat === null ? 0 : this.#window;
    const lead = roundTrip + MARGIN;
    this.delay = Math.max(1, lead - window);
    const lag = head + lead - this.delay - (step + 1);
    let extra = Math.min(lag, MAX_CATCH_UP);
    if (lag > MAX_LAG) this.#lag = 0;
    else {
      this.#lag += (Math.max(lag, -MAX_LAG) - this.#lag) * EASING;
      extra = Math.abs(this.#lag) > SLACK ? Math.round(this.#lag) : 0;
      this.#lag -= extra;
    }
    return Math.max(step, Math.min(step + 1 + extra, closed + (closed < head ? 0 : window)));
  }
}

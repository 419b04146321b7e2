// Turns animation frames of any rate into fixed steps.

import { clamp } from './geometry/index.js';

const MAX_STEPS_PER_FRAME = 5;
/** How far, in steps, the game may run ahead or behind to keep an even pace. */
const SLACK = 0.25;

export class Loop {
  /** Steps run at this multiple of real time. */
  speed = 1;
  /** How far before the end of the latest step the picture should be, from 0 to 1. */
  rewind = 0;
  #running = false;
  #hidden = false;
  #request: number | undefined;
  /** The previous frame's time in milliseconds, or NaN when there was none. */
  #lastTime = NaN;
  /** Time that has passed but has not been stepped, in steps. */
  #lag = 0;
  readonly #time: { readonly realDt: number };
  /** Runs that many steps, and draws. */
  readonly frame: (steps: number) => void;

  constructor(time: { readonly realDt: number }, frame: (steps: number) => void) {
    this.#time = time;
    this.frame = frame;
  }

  get running(): boolean {
    return this.#running;
  }
  set running(running: boolean) {
    this.#running = running;
    this.#schedule();
  }

  set hidden(hidden: boolean) {
    this.#hidden = hidden;
    this.#schedule();
  }

  #schedule(): void {
    if (this.#running && !this.#hidden) this.#request ??= requestAnimationFrame(this.#tick);
    else {
      if (this.#request !== undefined) cancelAnimationFrame(this.#request);
      this.#request = undefined;
      this.#lastTime = NaN;
    }
  }

  readonly #tick = (now: number): void => {
    const passed = (now - this.#lastTime) / 1000 / this.#time.realDt;
    const due = (isNaN(passed) ? 1 : Math.max(0, passed)) * this.speed;
    const lag = this.#lag + due;
    // Timestamps wobble. A frame of about n steps runs exactly n, as long as no real lag builds up.
    const even = Math.round(due);
    const isEven = even && Math.abs(due - even) < SLACK && Math.abs(lag - even - 0.5) < 0.5 + SLACK;
    const steps = isEven ? even : Math.max(0, Math.floor(lag));
    this.#lag = lag - steps;
    this.#lastTime = now;
    this.rewind = this.speed ? clamp(1 - this.#lag, 0, 1) : 0;

    this.#request = undefined;
    this.#schedule();
    this.frame(Math.min(steps, MAX_STEPS_PER_FRAME));
  };
}

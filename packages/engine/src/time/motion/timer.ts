import { checkCallback, checkNotNegative } from '../../core/support/check.js';
import {
  Task,
  TIME_TOLERANCE,
  checkCount,
  checkInterval,
  type Clock,
  type Owner,
} from '../../core/tasks/seams.js';

/** What `after` and `every` return. */
export class Timer extends Task {
  /** Seconds until the next call. Set it to put that call off or bring it forward. */
  remaining = 0;
  readonly #interval: number;
  readonly #callback: () => void;
  private callsLeft = 0;

  /** @internal */
  constructor(owner: Owner, seconds: number, callback: () => void, count: number) {
    super(owner);
    checkCallback(callback, "The timer's callback");
    this.remaining = this.#interval = seconds;
    this.#callback = callback;
    this.callsLeft = count;
  }

  /** @internal */
  advance(clock: Clock): void {
    this.remaining -= clock.dt;
    while (this.remaining <= TIME_TOLERANCE && !this.done && !this.paused) {
      if (--this.callsLeft) {
        const planned = (this.remaining += this.#interval);
        this.#callback();
        // A callback that keeps bringing the next call forward would keep this step busy for ever.
        if (this.remaining < planned) return;
      } else {
        this.remaining = 0;
        this.finish(this.#callback);
      }
    }
  }
}

/** Calls `callback` once, inside a step, after `seconds` of the owner's time. */
export function after(owner: Owner, seconds: number, callback: () => void): Timer {
  return new Timer(owner, checkNotNegative(seconds, 'The delay'), callback, 1).start();
}

/** Calls `callback` every `seconds` of the owner's time, without drift, `count` times or for ever. */
export function every(
  owner: Owner,
  seconds: number,
  callback: () => void,
  { count = Infinity }: { count?: number } = {},
): Timer {
  checkInterval(seconds, 'The interval');
  checkCount(count, 'count', 1);
  return new Timer(owner, seconds, callback, count).start();
}

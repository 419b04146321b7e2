// What cutscenes and sequences share: each runs its script as far as a wait, and goes on in the
// step in which that wait ends.

import { check, checkNotNegative } from '../../core/support/check.js';
import { finishAll } from '../../core/support/finish-all.js';
import { Task, TIME_TOLERANCE, type Clock } from '../../core/tasks/seams.js';

/**
 * What a cutscene can wait for: seconds; a tween, timer or other task; all tasks of a list; a
 * condition, which is asked in each step; or, with a bare `yield`, the next step.
 */
export type Wait = number | Task | readonly Task[] | (() => unknown) | undefined;

const NO_TASKS: readonly Task[] = /* @__PURE__ */ Object.freeze([]);

export abstract class ScriptTask extends Task {
  private secondsLeft = 0;
  private tasks = NO_TASKS;
  private condition: (() => unknown) | undefined;
  private lastTurn = -1;
  #isInScript = false;

  advance(clock: Clock): void {
    this.lastTurn = clock.step;
    if (this.secondsLeft > 0) this.secondsLeft -= clock.dt;
    else this.secondsLeft = 0;
    if (this.secondsLeft <= TIME_TOLERANCE && this.#isReady()) this.resume();
  }

  /** If this step's turn has passed, goes on now, so that a chain of tweens loses no steps. */
  taskFinished(): void {
    const hadTurn = this.lastTurn === this.owner.engine?.time.step;
    if (hadTurn && !this.#isInScript && !this.paused && this.tasks.length && this.#isReady()) {
      this.resume();
    }
  }

  /** Runs the script as far as its next wait. */
  resume(): this {
    if (this.done) return this;
    this.tasks = NO_TASKS;
    this.condition = undefined;
    this.#isInScript = true;
    let isWaiting: boolean;
    try {
      isWaiting = this.runToWait();
    } catch (error) {
      this.#isInScript = false;
      if (this.done) this.ended();
      else this.cancel();
      throw error;
    }
    this.#isInScript = false;
    if (!isWaiting) this.finish();
    else if (this.done) this.ended();
    return this;
  }

  /** Goes on until it calls `waitFor`, and returns true; or to the end, and returns false. */
  protected abstract runToWait(): boolean;

  protected waitFor(wait: Wait): true {
    // What the last wait overran by is taken off this one, so a row of waits does not drift.
    const overrun = Math.min(this.secondsLeft, 0);
    this.secondsLeft = 0;
    if (typeof wait === 'number') this.secondsLeft = checkNotNegative(wait, 'A wait') + overrun;
    else if (typeof wait === 'function') this.condition = wait;
    else if (wait !== undefined) {
      this.tasks = [wait].flat();
      for (const task of this.tasks) task.waiter = this;
    }
    return true;
  }

  protected override ended(): void {
    // A script that ends its own owner cannot be closed until it waits.
    if (!this.#isInScript) this.close();
  }

  protected close(): void {
    finishAll(this.tasks, (task) => task.cancel());
  }

  #isReady(): boolean {
    const tasks = this.tasks;
    for (let i = 0; i < tasks.length; i++) if (!tasks[i]!.done) return false;
    return !this.condition || holds(this.condition);
  }
}

export function holds(condition: () => unknown): boolean {
  const result = condition();
  // Both are truthy, so the wait would be skipped in silence.
  const isUnfinished = result instanceof Promise || !!(result as Generator | undefined)?.throw;
  const expected = 'known at once: not async, and for another script use `yield* script()`';
  check(!isUnfinished, "The result of a sequence's or a cutscene's condition", expected, result);
  return !!result;
}

/** True for a task, or a list of nothing else. */
export function isTasks(value: unknown): value is Task | readonly Task[] {
  return Array.isArray(value) ? value.every((item) => item instanceof Task) : value instanceof Task;
}

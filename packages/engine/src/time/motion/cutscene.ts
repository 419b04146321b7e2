import { check, checkNotNegative } from '../../core/support/check.js';
import { finishAll, runAll } from '../../core/support/finish-all.js';
import { Task, TIME_TOLERANCE, type Clock, type Owner } from '../../core/tasks/seams.js';
import { Door } from '../../core/state/seams.js';

/**
 * What a cutscene can wait for: seconds; a tween, timer or other task; all tasks of a list; a
 * condition, which is asked in each step; or, with a bare `yield`, the next step.
 */
export type Wait = number | Task | readonly Task[] | (() => unknown) | undefined;

/** A running generator, whose every `yield` is a `Wait`. */
export type Script = Generator<Wait, void, void>;

const NO_TASKS: readonly Task[] = [];

class Cutscene extends Task {
  private readonly script: Script;
  private secondsLeft = 0;
  private tasks = NO_TASKS;
  private condition: (() => unknown) | undefined;
  private lastTurn = -1;
  /** A generator cannot go back. */
  private readonly door = new Door('a cutscene has gone on or ended');
  #isInScript = false;

  constructor(owner: Owner, script: () => Script) {
    super(owner);
    this.script = typeof script === 'function' ? script() : script;
    const isValid = typeof script === 'function' && this.script?.[Symbol.iterator];
    check(isValid, 'The cutscene', 'a generator function: function* () { … }, not async', script);
  }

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

  /** Runs the script as far as its next `yield`. */
  resume(): void {
    if (this.done) return;
    this.door.pass();
    this.tasks = NO_TASKS;
    this.condition = undefined;
    this.#isInScript = true;
    let result: IteratorResult<Wait>;
    try {
      result = this.script.next();
      if (!result.done) this.#waitFor(result.value);
    } catch (error) {
      this.#isInScript = false;
      this.cancel();
      throw error;
    }
    this.#isInScript = false;
    if (result.done) this.finish();
    else if (this.done) this.ended();
  }

  protected override ended(): void {
    this.door.pass();
    // A script that ends its own owner cannot be closed until it yields.
    if (this.#isInScript) return;
    runAll(
      () => finishAll(this.tasks, (task) => task.cancel()),
      () => this.script.return(),
    );
  }

  #waitFor(wait: Wait): void {
    // What the last wait overran by is taken off this one, so a row of waits does not drift.
    const overrun = Math.min(this.secondsLeft, 0);
    this.secondsLeft = 0;
    if (typeof wait === 'number') this.secondsLeft = checkNotNegative(wait, 'A wait') + overrun;
    else if (typeof wait === 'function') this.condition = wait;
    else if (wait !== undefined) {
      const tasks = [wait].flat();
      const expected = 'seconds, a tween, a timer, a list of those, or a function';
      check(
        tasks.every((task) => task instanceof Task),
        'What a cutscene yields',
        expected,
        wait,
      );
      this.tasks = tasks;
      for (const task of tasks) task.waiter = this;
    }
  }

  #isReady(): boolean {
    const tasks = this.tasks;
    for (let i = 0; i < tasks.length; i++) if (!tasks[i]!.done) return false;
    if (!this.condition) return true;
    const result = this.condition();
    // Both are truthy, so the wait would be skipped in silence.
    const isUnfinished = result instanceof Promise || !!(result as Script | undefined)?.throw;
    const expected = 'known at once: not async, and for another script use `yield* script()`';
    check(!isUnfinished, "The result of a cutscene's condition", expected, result);
    return !!result;
  }
}

/**
 * Runs `script` now, as far as its first `yield`, and then inside steps, which `await` cannot do.
 * Cancelling it cancels the tasks that it waits for, and runs its `finally` blocks.
 */
export function cutscene(owner: Owner, script: () => Script): Task {
  const task = new Cutscene(owner, script).start();
  task.resume();
  return task;
}

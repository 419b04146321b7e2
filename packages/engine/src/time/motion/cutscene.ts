import { Door } from '../../core/state/seams.js';
import { check } from '../../core/support/check.js';
import { runAll } from '../../core/support/finish-all.js';
import type { Owner, Task } from '../../core/tasks/seams.js';
import { ScriptTask, isTasks, type Wait } from './script-task.js';

/** A running generator, whose every `yield` is a `Wait`. */
export type Script = Generator<Wait, void, void>;

class Cutscene extends ScriptTask {
  private readonly script: Script;
  /** A generator cannot go back. */
  private readonly door = new Door('a cutscene has gone on or ended');

  constructor(owner: Owner, script: () => Script) {
    super(owner);
    this.script = typeof script === 'function' ? script() : script;
    const isValid = typeof script === 'function' && this.script?.[Symbol.iterator];
    check(isValid, 'The cutscene', 'a generator function: function* () { … }, not async', script);
  }

  protected runToWait(): boolean {
    this.door.pass(this.owner.engine);
    const { done, value: wait } = this.script.next();
    if (done) return false;
    const isValid = ['undefined', 'number', 'function'].includes(typeof wait) || isTasks(wait);
    const expected = 'seconds, a tween, a timer, a list of those, or a function';
    check(isValid, 'What a cutscene yields', expected, wait);
    return this.waitFor(wait);
  }

  protected override close(): void {
    this.door.pass(this.owner.engine);
    runAll(
      () => super.close(),
      () => this.script.return(),
    );
  }
}

/**
 * Runs `script` now, as far as its first `yield`, and then inside steps, which `await` cannot do.
 * Cancelling it cancels the tasks that it waits for, and runs its `finally` blocks.
 */
export function cutscene(owner: Owner, script: () => Script): Task {
  return new Cutscene(owner, script).start().resume();
}

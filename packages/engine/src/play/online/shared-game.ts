import type { Engine } from '../../core/index.js';
import type { InputChange } from '../../core/input/index.js';
import type { SharedSide } from '../../core/sides/seams.js';
import type { Snapshot } from '../../core/state/seams.js';
import { LOAD_ENDED, LoadCount } from '../../core/tasks/seams.js';
import { LocalBirths } from './local-births.js';
import type { Roster } from './roster.js';
import type { MatchEvent } from './wire.js';

const NO_CHANGES: readonly InputChange[] = [];
const LOAD_END: readonly InputChange[] = [{ type: 'plugin', name: LOAD_ENDED, data: true }];

/** The game that every player has. Call its methods on the shared side. */
export class SharedGame {
  /** The last step that has run. */
  step = 0;
  readonly births: LocalBirths;
  readonly #engine: Engine;
  readonly #side: SharedSide;
  readonly #roster: Roster;
  readonly #afterClosedStep: () => void;
  #snapshot: Snapshot | undefined;
  #capturedStep = 0;
  #hasMetDoor = false;

  constructor(engine: Engine, side: SharedSide, roster: Roster, afterClosedStep: () => void) {
    this.#engine = engine;
    this.#side = side;
    this.#roster = roster;
    this.#afterClosedStep = afterClosedStep;
    this.births = new LocalBirths(engine);
  }

  /** The number of the latest load, if it is ready on this machine. */
  get readyLoad(): number {
    const { begun } = this.#engine.resource(LoadCount);
    return begun && this.#side.pendingLoads.size ? 0 : begun;
  }

  /** Runs a closed step. False if it ends a load that is still under way here. */
  run(events: readonly MatchEvent[]): boolean {
    const { begun } = this.#engine.resource(LoadCount);
    const endsLoad = events.some((event) => event[2] === 'loaded' && event[3] === begun);
    if (endsLoad && !this.readyLoad) return false;
    this.#runStep(endsLoad ? LOAD_END : NO_CHANGES, events);
    this.births.look(this.step);
    this.#side.forgetUndos();
    this.#afterClosedStep();
    return true;
  }

  /**
   * Runs a step on a guess. False if it was abandoned, at a door or by an error that may come only
   * of the guess. The game must then be restored.
   */
  predict(events: readonly MatchEvent[]): boolean {
    const { prototype } = AbortController;
    const { abort } = prototype;
    const stop = this.#stopAtDoor;
    const { doors } = this.#snapshot!.copy;
    this.#hasMetDoor = false;
    this.#side.guard = stop;
    // Nothing else tells of an abort before it happens.
    prototype.abort = function (reason) {
      if (doors.some(({ object }) => object === this.signal) && !this.signal.aborted) stop();
      abort.call(this, reason);
    };
    try {
      this.#runStep(NO_CHANGES, events);
      // The game may have caught what the door threw.
      return !this.#hasMetDoor;
    } catch {
      return false;
    } finally {
      prototype.abort = abort;
      this.#side.guard = undefined;
      this.births.look(this.step);
    }
  }

  capture(): void {
    this.#side.forgetUndos();
    this.#snapshot = this.#side.rewinder.capture(this.#snapshot?.copy);
    this.#capturedStep = this.step;
  }

  restore(): void {
    const obstacle = this.#side.rewinder.obstacleTo(this.#snapshot!);
    if (obstacle)
      throw new Error(`The match cannot go back: local code has touched it, and ${obstacle}.`);
    this.#side.restore(this.#snapshot!);
    this.step = this.#capturedStep;
  }

  #runStep(frame: readonly InputChange[], events: readonly MatchEvent[]): void {
    this.step++;
    this.#side.step(frame, () => this.#roster.apply(events));
  }

  readonly #stopAtDoor = (): never => {
    this.#hasMetDoor = true;
    throw new Error('This step is a guess, and will be run again once it is confirmed.');
  };
}

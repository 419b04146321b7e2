import type { Engine } from '../../core/index.js';
import type { InputChange } from '../../core/input/index.js';
import type { SharedSide } from '../../core/sides/seams.js';
import type { Snapshot } from '../../core/state/seams.js';
import { LOAD_ENDED, LoadCount, PendingLoads } from '../../core/tasks/seams.js';
import { LocalEntities } from './local-entities.js';
import type { Roster } from './roster.js';
import type { MatchEvent } from './wire.js';

const LOAD_END: InputChange = { type: 'plugin', name: LOAD_ENDED, data: true };
/** Always the same one, so that a teardown which meets several doors logs none. */
const GUESS = /* @__PURE__ */ new Error('This step is a guess, and will be run again.');

/** The game that every player has. Call its methods on the shared side. */
export class SharedGame {
  /** The last step that has run. */
  step = 0;
  readonly locals: LocalEntities;
  readonly #engine: Engine;
  readonly #side: SharedSide;
  readonly #roster: Roster;
  readonly #afterClosedStep: () => void;
  #snapshot: Snapshot | undefined;

  constructor(engine: Engine, side: SharedSide, roster: Roster, afterClosedStep: () => void) {
    this.#engine = engine;
    this.#side = side;
    this.#roster = roster;
    this.#afterClosedStep = afterClosedStep;
    this.locals = new LocalEntities(engine, side);
  }

  /** The number of the latest load, if it is ready on this machine. */
  get readyLoad(): number {
    return this.#engine.resource(PendingLoads).size ? 0 : this.#engine.resource(LoadCount).begun;
  }

  /** Runs a closed step. False if it ends a load that is still under way here. */
  run(events: readonly MatchEvent[]): boolean {
    const { begun } = this.#engine.resource(LoadCount);
    const endsLoad = events.some((event) => event[2] === 'loaded' && event[3] === begun);
    if (endsLoad && !this.readyLoad) return false;
    this.#runStep(endsLoad ? [LOAD_END] : [], events);
    this.#side.undos.length = 0;
    this.#afterClosedStep();
    return true;
  }

  /**
   * Runs a step on a guess. False if it was abandoned, at a door or by an error that may come only
   * of the guess. The game must then be restored.
   */
  predict(events: readonly MatchEvent[]): boolean {
    let isWhole = true;
    this.#side.guard = () => {
      // The game may catch what this throws.
      isWhole = false;
      throw GUESS;
    };
    try {
      this.#runStep([], events);
    } catch {
      isWhole = false;
    }
    this.#side.guard = undefined;
    return isWhole;
  }

  capture(): void {
    const side = this.#side;
    side.undos.length = 0;
    this.#snapshot = side.rewinder.capture(this.#snapshot?.copy);
    for (const { object } of this.#snapshot.copy.doors) {
      // An abort cannot be taken back, and nothing tells of one before it happens.
      if (!(object instanceof AbortController)) continue;
      object.abort = (reason) => {
        if (!object.signal.aborted) side.guard?.();
        AbortController.prototype.abort.call(object, reason);
      };
    }
  }

  restore(): void {
    const snapshot = this.#snapshot!;
    const obstacle = this.#side.rewinder.obstacleTo(snapshot);
    if (obstacle) {
      throw new Error(
        `The match cannot go back: ${obstacle}, by local code or by what no shared field holds.`,
      );
    }
    this.#side.restore(snapshot);
    this.step = snapshot.step;
  }

  #runStep(frame: readonly InputChange[], events: readonly MatchEvent[]): void {
    this.step++;
    try {
      this.#side.step(frame, () => this.#roster.apply(events));
    } finally {
      this.locals.look(this.step);
    }
  }
}

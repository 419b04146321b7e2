import { watchForMistakes } from '../checks/seams.js';
import { Entity, findEntityByName, type Engine } from '../../core/index.js';
import { eachEntity } from '../../core/seams.js';
import type { Point } from '../../core/geometry/index.js';
import type { PointerKind } from '../../core/input/index.js';
import { watchExactness } from '../../time/replay/seams.js';
import { check, checkCallback } from '../../core/support/check.js';
import { unknownName } from '../../core/support/nearest-names.js';
import { PendingLoads } from '../../core/tasks/seams.js';
import { TextInput, UIPlugin } from '../../play/ui/index.js';
import { typingTarget } from '../../play/ui/seams.js';
import { centerOf } from './aim.js';
import { Finger } from './finger.js';
import { Hand } from './hand.js';
import { TestGestures } from './test-gestures.js';

/** Which pointer a `Tester` uses. */
export interface PointerOptions {
  /** Default 'mouse'. */
  kind?: PointerKind;
}

/** The options of a `Tester`'s `stepUntil` and `waitUntil`. */
export interface WaitOptions {
  /** It fails after this many steps. Default 3600, a minute of game time. */
  maxSteps?: number;
}

/** Plays a game as a person would, through its input, for a test in any runner. */
export class Tester {
  /** The engine that it plays. */
  readonly engine: Engine;
  /** Taps, swipes and pinches: `tester.gestures.doubleTap('Back')`. */
  readonly gestures: TestGestures;
  readonly #hand: Hand;

  constructor(engine: Engine) {
    check(engine?.world, 'The engine', 'an Engine', engine);
    this.engine = engine;
    watchExactness(engine);
    watchForMistakes(engine);
    this.#hand = new Hand(engine, (name) => this.find(name));
    this.gestures = new TestGestures(engine, this.#hand);
  }

  /** The entity of that name. If there is none, it throws with the nearest names. */
  find<T extends Entity = Entity>(name: string): T {
    const entity = findEntityByName(this.engine.world, name);
    if (entity) return entity as T;
    const names = new Set<string>();
    eachEntity(this.engine, (other) => other.name && names.add(other.name));
    throw unknownName('entity', name, names);
  }

  /** Holds a key, or several at once, for exactly `steps` steps. The next step sees the release. */
  hold(codes: string | readonly string[], steps: number): void {
    const setKeys = (down: boolean): void => {
      for (const code of [codes].flat()) this.engine.input.setKey(code, down, 'tester');
    };
    setKeys(true);
    try {
      this.engine.step(steps);
    } finally {
      setKeys(false);
    }
  }

  /** Presses and lets go of each key in turn, with a step for each edge. */
  press(...codes: string[]): void {
    for (const code of codes) {
      this.hold(code, 1);
      this.engine.step();
    }
  }

  /** Clicks an entity, or a point of the view, in three steps. It throws if no pointer could. */
  click(target: string | Entity | Point, options?: PointerOptions): void {
    this.holdPointer(target, 1, options);
  }

  /** Keeps a pointer pressed on a target for exactly `steps` steps, and lets go in one more. */
  holdPointer(
    target: string | Entity | Point,
    steps: number,
    { kind = 'mouse' }: PointerOptions = {},
  ): void {
    check(Number.isInteger(steps) && steps > 0, 'steps', 'a whole number from 1', steps);
    const finger = new Finger(this.engine, kind);
    this.#hand.press(finger, this.#hand.aim(target, kind), steps);
  }

  /** Moves the mouse onto a target, and lets it rest there for `steps` steps. Default 1. */
  hover(target: string | Entity | Point, steps = 1): void {
    check(Number.isInteger(steps) && steps > 0, 'steps', 'a whole number from 1', steps);
    new Finger(this.engine, 'mouse').move(this.#hand.aim(target, 'mouse'));
    this.engine.step(steps);
  }

  /** Presses on `from`, moves in a straight line to the middle of `to`, and lets go there. */
  drag(
    from: string | Entity | Point,
    to: string | Entity | Point,
    { kind = 'mouse' }: PointerOptions = {},
  ): void {
    const destination = this.#hand.resolve(to);
    const finger = new Finger(this.engine, kind);
    const start = this.#hand.aim(from, kind);
    const end = destination instanceof Entity ? centerOf(destination) : destination;
    this.#hand.stroke([{ finger, start, end }]);
  }

  /** Types into the focused `TextInput`, in one step. It throws if none has the focus. */
  type(text: string): void {
    if (!(typingTarget(this.engine) instanceof TextInput)) {
      throw new Error('No TextInput has the focus: click one before typing.');
    }
    this.engine.use(UIPlugin).type(text);
    this.engine.step();
  }

  /** Steps until `condition` holds, or else throws. Returns how many steps that took. */
  stepUntil(condition: () => unknown, options?: WaitOptions): number {
    let steps = 0;
    while (this.#mustStep(condition, steps++, options)) this.engine.step();
    return steps - 1;
  }

  /** As `stepUntil`, but between steps it waits for any scene that is loading. */
  async waitUntil(condition: () => unknown, options?: WaitOptions): Promise<number> {
    let steps = 0;
    while (this.#mustStep(condition, steps++, options)) {
      await Promise.all(this.engine.resource(PendingLoads));
      this.engine.step();
    }
    return steps - 1;
  }

  #mustStep(
    condition: () => unknown,
    steps: number,
    { maxSteps = 3600 }: WaitOptions = {},
  ): boolean {
    checkCallback(condition, 'The condition');
    check(Number.isInteger(maxSteps) && maxSteps >= 0, 'maxSteps', 'a whole number', maxSteps);
    const result = condition();
    check(!(result instanceof Promise), "The condition's result", 'known at once', result);
    if (result) return false;
    if (steps < maxSteps) return true;
    const isLoading = this.engine.resource(PendingLoads).size > 0;
    const hint = isLoading ? ' A scene is still loading: use `await waitUntil(…)`.' : '';
    throw new Error(`After ${steps} steps, this still does not hold: ${condition}.${hint}`);
  }
}

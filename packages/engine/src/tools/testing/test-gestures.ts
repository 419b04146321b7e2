import type { Engine, Entity } from '../../core/index.js';
import { installed } from '../../core/seams.js';
import type { Point } from '../../core/geometry/index.js';
import { GesturePlugin, type Swipe } from '../../play/gestures/index.js';
import { check, checkFinite, checkPositive } from '../../core/support/check.js';
import { expectSecondPress } from '../../play/ui/seams.js';
import { Finger } from './finger.js';
import type { Hand } from './hand.js';

const WAYS = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

/** Makes gestures with fingers, as `tester.gestures`. A place is a name, an entity or a point. */
export class TestGestures {
  readonly #engine: Engine;
  readonly #hand: Hand;

  /** @internal */
  constructor(engine: Engine, hand: Hand) {
    this.#engine = engine;
    this.#hand = hand;
  }

  /** Touches a place for one step. */
  tap(at: string | Entity | Point): void {
    this.#hand.press(this.#finger(), this.#hand.aim(at, 'touch'), 1);
  }

  /** Taps twice on one spot, 0.1 s apart, whatever the first tap has put there. */
  doubleTap(at: string | Entity | Point): void {
    const finger = this.#finger();
    const point = this.#hand.aim(at, 'touch');
    this.#hand.press(finger, point, 1);
    this.#engine.step(this.#stepsIn(0.1));
    expectSecondPress(this.#engine, point);
    this.#hand.press(finger, point, 1);
  }

  /** Touches a place for just long enough to make a long press. */
  longPress(at: string | Entity | Point): void {
    const seconds = installed(this.#engine, GesturePlugin)?.longPressTime ?? 0.5;
    this.#hand.press(this.#finger(), this.#hand.aim(at, 'touch'), this.#stepsIn(seconds) + 1);
  }

  /** Flicks over a quarter of the view's shorter side. Default `from`: the view's middle. */
  swipe(direction: Swipe['direction'], from: string | Entity | Point = this.#middle): void {
    const isWay = Object.hasOwn(WAYS, direction);
    check(isWay, 'The direction', "'left', 'right', 'up' or 'down'", direction);
    const { x, y } = WAYS[direction];
    const finger = this.#finger();
    const start = this.#hand.aim(from, 'touch');
    const length = this.#shorterSide / 4;
    this.#hand.stroke([
      { finger, start, end: { x: start.x + x * length, y: start.y + y * length } },
    ]);
  }

  /** Moves two fingers until they are `scale` times as far apart. Default `at`: the view's middle. */
  pinch(scale: number, at: string | Entity | Point = this.#middle): void {
    this.#moveTwoFingers(at, { x: 0, y: 0 }, checkPositive(scale, 'scale'));
  }

  /** Moves two fingers together by that many view pixels. Default `from`: the view's middle. */
  pan(by: Point, from: string | Entity | Point = this.#middle): void {
    this.#moveTwoFingers(from, { x: checkFinite(by?.x, 'x'), y: checkFinite(by.y, 'y') }, 1);
  }

  #moveTwoFingers(at: string | Entity | Point, by: Point, scale: number): void {
    const fingers = [this.#finger(0), this.#finger(1)];
    const { x, y } = this.#hand.aim(at, 'touch');
    const strokes = fingers.map((finger, index) => {
      const offset = (this.#shorterSide / 10) * (index ? 1 : -1);
      const end = { x: x + by.x + offset * scale, y: y + by.y };
      return { finger, start: { x: x + offset, y }, end };
    });
    this.#hand.stroke(strokes);
  }

  #finger(index = 0): Finger {
    return new Finger(this.#engine, 'touch', index);
  }

  get #middle(): Point {
    return { x: this.#engine.width / 2, y: this.#engine.height / 2 };
  }

  get #shorterSide(): number {
    return Math.min(this.#engine.width, this.#engine.height);
  }

  #stepsIn(seconds: number): number {
    return Math.ceil(seconds / this.#engine.stepLength);
  }
}

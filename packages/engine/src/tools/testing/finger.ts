import type { Engine } from '../../core/index.js';
import { mountOf, wakeTouchControls } from '../../core/input/seams.js';
import { TouchStick } from '../../play/controls/index.js';
import { MEET } from '../../play/controls/seams.js';
import type { Point } from '../../core/geometry/index.js';
import { Joystick, type PointerKind, type TouchControls } from '../../core/input/index.js';
import { check } from '../../core/support/check.js';

/** Apart from the ids of any real pointer. A second finger takes the next. */
const POINTER_IDS = { mouse: 1001, pen: 1002, touch: 1003 };

/** The engine's sticks and buttons can be held from code. A game's own control may not. */
type Holdable = TouchControls & { hold?(point: Readonly<Point>): void };

/**
 * A finger, a pen or the mouse. As on a page, the touch controls get the first say on its press,
 * and what they do not claim goes into the next step's input.
 */
export class Finger {
  readonly #engine: Engine;
  readonly #kind: PointerKind;
  readonly #id: number;
  #point: Readonly<Point> = { x: 0, y: 0 };
  #control: Holdable | undefined;

  constructor(engine: Engine, kind: PointerKind, index = 0) {
    check(kind in POINTER_IDS, 'kind', "'mouse', 'pen' or 'touch'", kind);
    this.#engine = engine;
    this.#kind = kind;
    this.#id = POINTER_IDS[kind] + index;
    if (kind === 'touch') wakeTouchControls(engine);
  }

  down(point: Readonly<Point>): void {
    const press = { ...point, kind: this.#kind };
    this.#control = findClaimant(this.#engine.touchControls, press);
    if (this.#control instanceof TouchStick) this.#control[MEET](press);
    this.#act('down', point);
  }

  move(point: Readonly<Point>): void {
    this.#act('move', point);
  }

  up(): void {
    this.#act('up', this.#point);
  }

  #act(action: 'down' | 'move' | 'up', point: Readonly<Point>): void {
    const { x, y } = (this.#point = point);
    const pointer = { id: this.#id, kind: this.#kind, x, y, button: 0 };
    if (!this.#control) this.#engine.input.queue({ type: 'pointer', action, ...pointer });
    else if (action === 'up') this.#control.release?.();
    else this.#control.hold?.(point);
  }
}

/** A joystick answers for what is attached to it too, so those are asked first. */
function findClaimant(controls: TouchControls | null, press: Point): Holdable | undefined {
  if (!controls?.claims?.(press)) return undefined;
  const attached = controls instanceof Joystick ? mountOf(controls).attached : [];
  return attached.find((control) => control.claims?.(press)) ?? controls;
}

import type { Engine } from '../../core/index.js';
import { InputClaims, detachControl, locatePress, mountOf } from '../../core/input/seams.js';
import type { Point } from '../../core/geometry/index.js';
import {
  Joystick,
  type Input,
  type JoystickOptions,
  type PointerKind,
} from '../../core/input/index.js';
import { check } from '../../core/support/check.js';
import { listen } from '../../core/support/listen.js';

/** A symbol, so that it takes no name from a game's subclass. */
export const MEET: unique symbol = /* @__PURE__ */ Symbol('meet');

/** The options of a {@link TouchStick}. */
export interface TouchStickOptions extends JoystickOptions {
  /**
   * 'left' is the joystick, keys and all. 'right' holds no keys, and sets the axes 'RightJoystickX'
   * and 'RightJoystickY'. Default 'left'.
   */
  side?: 'left' | 'right';
  /** True brings it under a finger that lands anywhere in its half of the view. Default false. */
  floating?: boolean;
}

/** A joystick for either thumb, fixed or floating. Put it in `engine.touchControls`, or attach it. */
export class TouchStick extends Joystick {
  readonly #engine: Engine;
  readonly #isRight: boolean;
  readonly #isFloating: boolean;
  readonly #listening = new AbortController();
  /** Where a floating one is while it is held. */
  #center: Point | undefined;
  #parent: Joystick | undefined;

  constructor(engine: Engine, options: TouchStickOptions = {}) {
    const { side = 'left', floating = false } = options;
    check(engine?.input, 'The engine', 'an Engine', engine);
    check(side === 'left' || side === 'right', 'side', "'left' or 'right'", side);
    const { canvas, input, view } = engine;
    super(canvas, side === 'left' ? input : rightAxesOf(input), options, view);
    this.#engine = engine;
    this.#isRight = side === 'right';
    this.#isFloating = floating;
    if (canvas && floating) this.#listen(canvas);
  }

  override get baseX(): number {
    const { x, width } = this.#engine.view.safeArea;
    const mirrored = x + width - (super.baseX - x);
    return this.#center?.x ?? (this.#isRight ? mirrored : super.baseX);
  }
  override get baseY(): number {
    return this.#center?.y ?? super.baseY;
  }

  /** One that is attached shows and hides with the joystick that it is attached to. */
  override get visible(): boolean {
    return this.#parent ? this.enabled && this.#parent.visible : super.visible;
  }

  /** Called by `joystick.attach`. */
  attachTo(joystick: Joystick): void {
    this.#parent = joystick;
  }

  override claims(point: Readonly<Point & { kind?: PointerKind }>): boolean {
    return super.claims(point) || this.#floatsTo(point);
  }

  /** @internal A press is about to take it. A floating one moves there first. */
  [MEET](press: Readonly<Point & { kind?: PointerKind }>): void {
    if (this.#floatsTo(press)) this.#center = { x: press.x, y: press.y };
  }

  override release(): void {
    super.release();
    this.#center = undefined;
  }

  override destroy(): void {
    this.#listening.abort();
    super.destroy();
    if (this.#parent) detachControl(this.#parent, this);
  }

  /** It gives way to buttons, on screen and in menus, and leaves the mouse's clicks to the game. */
  #floatsTo(press: Readonly<Point & { kind?: PointerKind }>): boolean {
    const engine = this.#engine;
    if (!this.#isFloating || !this.visible || this.#center || this.active) return false;
    if (press.kind === 'mouse' || press.x >= engine.width / 2 !== this.#isRight) return false;
    const isOnButton = mountOf(this.#parent ?? this).attached.some(
      (other) => !(other instanceof TouchStick) && other.claims?.(press),
    );
    return !isOnButton && !engine.resource(InputClaims).isOnMenu(press);
  }

  /** A pointer's event comes before the touch's, in which the joystick takes hold of the finger. */
  #listen(canvas: HTMLCanvasElement): void {
    listen(this.#listening.signal, canvas, 'pointerdown', (event: PointerEvent) => {
      const kind = event.pointerType as PointerKind;
      if (!event.button) this[MEET]({ ...locatePress(mountOf(this), event), kind });
    });
    const forget = (): void => {
      if (!this.active) this.#center = undefined;
    };
    listen(this.#listening.signal, window, 'pointerup pointercancel', forget, true);
  }
}

function rightAxesOf(input: Input): Pick<Input, 'axis' | 'setAxis'> {
  return {
    axis: (name) => input.axis(name === 'JoystickX' ? 'RightJoystickX' : 'RightJoystickY'),
    setAxis: (name, value) => input.setAxis(`Right${name}`, value),
  };
}

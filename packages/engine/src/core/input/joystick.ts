import { MOUNT } from '../hidden.js';
import { magnitude, type Point, type Rect, type Size } from '../geometry/index.js';
import { locatePress } from '../page/client-space.js';
import { check, checkPositive } from '../support/check.js';
import { listen } from '../support/listen.js';
import { finishAll } from '../support/finish-all.js';
import { TURN } from '../support/turn.js';
import type { Input } from './input.js';

/** What can sit in `engine.touchControls`, or be attached to the joystick there. */
export interface TouchControls {
  /** Draws in view coordinates. */
  draw(ctx: CanvasRenderingContext2D): void;
  /** Ends it for good, and lets go of what it holds. */
  destroy(): void;
  /** True if a press at this point of the view is its own, which hides it from the game. */
  claims?(point: Readonly<Point>): boolean;
  /** Called when it is attached to a joystick. */
  attachTo?(joystick: Joystick): void;
  /** Called when that joystick is disabled. */
  release?(): void;
}

/** The options of `engine.enableJoystick`. */
export interface JoystickOptions {
  /** Multiplies every measure, for a view that is small or large. Default 1. */
  scale?: number;
  /** 'touch' shows it only on a touch screen. Default 'always'. */
  show?: 'always' | 'touch';
}

/** The part of `Input` that a joystick uses. */
type JoystickInput = Partial<Pick<Input, 'setKey' | 'setAxis' | 'axis'>>;
/** The part of `View` that a joystick uses. */
type JoystickView = Readonly<Size & { safeArea?: Rect }>;

/** What a joystick shares with the controls that are attached to it. */
export interface JoystickMount {
  readonly canvas: HTMLCanvasElement | null;
  readonly input: JoystickInput;
  readonly view: JoystickView;
  /** It is replaced rather than edited, so a control may leave it during a loop over it. */
  attached: readonly TouchControls[];
  /** Whether `show` wants it on this device. */
  isWanted: boolean;
  /** True under a dialog. */
  isCovered?: boolean;
}

/** An on-screen stick at the bottom left that holds the arrow keys and WASD. */
export class Joystick implements TouchControls {
  /** The gap to the view's edges, in view pixels. Default 35. */
  declare margin: number;
  /** How far the knob can go. Default 45. */
  declare radius: number;
  /** Default 18. */
  declare knobRadius: number;
  /** How far the knob can go on an axis before it holds a key. Default 10. */
  declare deadZone: number;
  /** True while held. */
  active = false;
  /** The `identifier` of the finger that holds it; null for the mouse and at rest. */
  touchId: number | null = null;

  /** @internal */
  declare readonly [MOUNT]: JoystickMount;

  /** How far outside the base a press still takes the stick. */
  readonly #reach: number;
  readonly #knob = { x: 0, y: 0 };
  readonly #direction = { x: 0, y: 0 };
  readonly #listening = new AbortController();
  #enabled = true;

  /** `view` is the space to work in. Default: the canvas's bitmap. */
  constructor(
    canvas: HTMLCanvasElement | null,
    input: JoystickInput,
    { scale = 1, show = 'always' }: JoystickOptions = {},
    view: JoystickView | null = canvas,
  ) {
    check(view, 'The canvas', 'a <canvas> element', canvas);
    check(show === 'always' || show === 'touch', 'show', "'always' or 'touch'", show);
    const isWanted = show === 'always' || !!globalThis.matchMedia?.('(pointer: coarse)').matches;
    this[MOUNT] = { canvas, input: input ?? {}, view, attached: [], isWanted };
    this.margin = 35 * checkPositive(scale, 'scale');
    this.radius = 45 * scale;
    this.knobRadius = 18 * scale;
    this.deadZone = 10 * scale;
    this.#reach = 20 * scale;
    if (canvas) this.#listen(canvas);
  }

  /** The center of the base, in view coordinates, inside the safe area. */
  get baseX(): number {
    return (this[MOUNT].view.safeArea?.x ?? 0) + this.margin + this.radius;
  }
  /** The center of the base, in view coordinates, inside the safe area. */
  get baseY(): number {
    const { safeArea, height } = this[MOUNT].view;
    return (safeArea ? safeArea.y + safeArea.height : height) - this.margin - this.radius;
  }

  /** The center of the knob. */
  get stickX(): number {
    return this.baseX + this.#knob.x;
  }
  /** The center of the knob. */
  get stickY(): number {
    return this.baseY + this.#knob.y;
  }

  /** This step's analog direction, of length 0 to 1: the axes 'JoystickX' and 'JoystickY'. */
  get direction(): Readonly<Point> {
    const { input } = this[MOUNT];
    if (input.axis) {
      this.#direction.x = input.axis('JoystickX');
      this.#direction.y = input.axis('JoystickY');
    }
    return this.#direction;
  }

  /** False lets go, and neither draws nor grabs; nor does what is attached. Default true. */
  get enabled(): boolean {
    return this.#enabled;
  }
  set enabled(enabled: boolean) {
    this.#enabled = enabled;
    if (enabled) return;
    if (this.active) this.release();
    for (const control of this[MOUNT].attached) control.release?.();
  }

  /** True when it is enabled, `show` wants it on this device, and no dialog is open. */
  get visible(): boolean {
    return this.#enabled && this[MOUNT].isWanted && !this[MOUNT].isCovered;
  }

  /** Adds an on-screen button or the like, which is drawn with the stick and ends with it. */
  attach<T extends TouchControls>(control: T): T {
    check(control?.draw, 'The control', 'an object with draw and destroy methods', control);
    const mount = this[MOUNT];
    if (!mount.attached.includes(control)) mount.attached = [...mount.attached, control];
    control.attachTo?.(this);
    return control;
  }

  claims(point: Readonly<Point>): boolean {
    return (
      this.#canGrab(point) ||
      (this.visible && this[MOUNT].attached.some((control) => control.claims?.(point)))
    );
  }

  /** Holds the knob toward a point of the view, as a finger would. For tests. */
  hold({ x, y }: Readonly<Point>): void {
    if (!this.#enabled) return;
    this.active = true;
    this.#moveKnob(x - this.baseX, y - this.baseY);
  }

  release(): void {
    this.active = false;
    this.touchId = null;
    this.#moveKnob(0, 0);
  }

  draw(ctx?: CanvasRenderingContext2D | null): void {
    if (!ctx || !this.visible) return;
    ctx.save();
    fillCircle(ctx, '#ffffff', this.active ? 0.35 : 0.2, this.baseX, this.baseY, this.radius);
    fillCircle(ctx, '#ffcc00', this.active ? 0.9 : 0.55, this.stickX, this.stickY, this.knobRadius);
    ctx.restore();
    for (let i = 0; i < this[MOUNT].attached.length; i++) this[MOUNT].attached[i]!.draw(ctx);
  }

  destroy(): void {
    this.#listening.abort();
    this.#enabled = false;
    this.release();
    const { attached } = this[MOUNT];
    this[MOUNT].attached = [];
    finishAll(attached, (control) => control.destroy());
  }

  #canGrab({ x, y }: Readonly<Point>): boolean {
    const distance = magnitude({ x: x - this.baseX, y: y - this.baseY });
    return distance <= this.radius + this.#reach && this.visible && !this.active;
  }

  #moveKnob(x: number, y: number): void {
    const { deadZone, radius } = this;
    const { input } = this[MOUNT];
    const distance = magnitude({ x, y });
    if (distance > radius) {
      x = (x / distance) * radius;
      y = (y / distance) * radius;
    }
    const reach = Math.min(distance, radius);
    const tilt = reach > deadZone ? (reach - deadZone) / (radius - deadZone) / reach : 0;
    Object.assign(this.#knob, { x, y });
    Object.assign(this.#direction, { x: x * tilt, y: y * tilt });
    input.setAxis?.('JoystickX', x * tilt);
    input.setAxis?.('JoystickY', y * tilt);
    const push = {
      ArrowLeft: -x,
      KeyA: -x,
      ArrowRight: x,
      KeyD: x,
      ArrowUp: -y,
      KeyW: -y,
      ArrowDown: y,
      KeyS: y,
    };
    for (const [code, offset] of Object.entries(push))
      input.setKey?.(code, offset > deadZone, 'joystick');
  }

  #listen(canvas: HTMLCanvasElement): void {
    const { signal } = this.#listening;
    const toView = (event: Touch | MouseEvent): Point => locatePress(this[MOUNT], event);

    listen(signal, canvas, 'touchstart touchmove touchend touchcancel', (event: TouchEvent) => {
      const { type } = event;
      for (const touch of event.changedTouches) {
        if (type === 'touchstart' && this.#canGrab(toView(touch))) this.touchId = touch.identifier;
        if (touch.identifier !== this.touchId) continue;
        if (event.cancelable) event.preventDefault();
        if (type === 'touchstart' || type === 'touchmove') this.hold(toView(touch));
        else this.release();
      }
      this[MOUNT].isWanted = true;
    });

    const onMouse = (
      event: MouseEvent & { sourceCapabilities?: { firesTouchEvents: boolean } },
    ): void => {
      const { type, button } = event;
      if (event.sourceCapabilities?.firesTouchEvents || this.touchId !== null) return;
      if (type === 'mousedown') {
        if (!button && this.#canGrab(toView(event))) this.hold(toView(event));
      } else if (!this.active) return;
      else if (type === 'mousemove' && isDragInWindow(event)) this.hold(toView(event));
      else if (type === 'mouseup' ? !button : !event.relatedTarget) this.release();
    };
    listen(signal, canvas, 'mousedown', onMouse);
    listen(signal, window, 'mousemove mouseup mouseout mouseleave', onMouse, true);

    const letGo = (): void => {
      if (this.active) this.release();
    };
    listen(signal, window, 'blur', letGo);
    listen(signal, document, 'visibilitychange', letGo);
  }
}

function fillCircle(
  ctx: CanvasRenderingContext2D,
  color: string,
  alpha: number,
  x: number,
  y: number,
  radius: number,
): void {
  ctx.fillStyle = color;
  ctx.globalAlpha = alpha;
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, TURN);
  ctx.fill();
}

/** A real drag sends no `mouseout` as it leaves the window, and its `mouseup` can go missing. */
function isDragInWindow({ isTrusted, buttons, clientX: x, clientY: y }: MouseEvent): boolean {
  return !isTrusted || (!!(buttons & 1) && x >= 0 && y >= 0 && x < innerWidth && y < innerHeight);
}

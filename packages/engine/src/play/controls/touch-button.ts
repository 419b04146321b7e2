import { detachControl, locatePress, mountOf } from '../../core/input/seams.js';
import { distance, type Point, type Rect } from '../../core/geometry/index.js';
import type { Joystick, TouchControls } from '../../core/input/index.js';
import { check, checkFinite, checkPositive } from '../../core/support/check.js';
import { listen } from '../../core/support/listen.js';
import { onAbort } from '../../core/support/on-abort.js';
import { TURN } from '../../core/support/turn.js';

/** The joystick's own margin, so that the two line up. */
const MARGIN = 35;

/** The options of a {@link TouchButton}. */
export interface TouchButtonOptions {
  /** The codes that it holds while it is pressed. */
  keys: readonly string[];
  /** A letter or a short word. Default: none. */
  label?: string;
  /** In view pixels. Default 32. */
  radius?: number;
  /** Its gap to the left of the view's safe area, in view pixels. Default: `right` is used. */
  left?: number;
  /** Its gap to the right of the view's safe area, in view pixels. Default 35. */
  right?: number;
  /** Its gap to the top of the view's safe area, in view pixels. Default: `bottom` is used. */
  top?: number;
  /** Its gap to the bottom of the view's safe area, in view pixels. Default 35. */
  bottom?: number;
  /** Multiplies its radius and its gaps. Give it the joystick's `scale`. Default 1. */
  scale?: number;
  /** Destroys it. */
  signal?: AbortSignal;
}

/** A round on-screen button: `engine.enableJoystick().attach(new TouchButton({ keys: ['Space'] }))`. */
export class TouchButton implements TouchControls {
  /** The text on it. */
  label: string;
  /** In view pixels. */
  readonly radius: number;
  readonly #options: TouchButtonOptions;
  readonly #scale: number;
  readonly #font: string;
  /** Its own source, so that another button or the keyboard can hold the same key. */
  readonly #source = Symbol('touchButton');
  readonly #pointerIds = new Set<number>();
  /** Aborts when it leaves its joystick. */
  #attachment = new AbortController();
  #joystick: Joystick | undefined;
  #active = false;

  constructor(options: TouchButtonOptions) {
    const { keys, label = '', radius = 32, scale = 1 } = { ...options };
    check(Array.isArray(keys), '`keys`', "a list such as ['Space']", keys);
    for (const side of ['left', 'right', 'top', 'bottom'] as const) {
      checkFinite(options[side] ?? 0, `\`${side}\``);
    }
    this.label = label;
    this.#scale = checkPositive(scale, '`scale`');
    this.radius = checkPositive(radius, '`radius`') * scale;
    this.#options = { ...options, keys: [...keys] };
    this.#font = `bold ${this.radius * 0.6}px sans-serif`;
  }

  /** True while it is held. This is for drawing: a game reads the keys. */
  get active(): boolean {
    return this.#active;
  }

  /** The center, in view coordinates. */
  get x(): number {
    const { left, right = MARGIN } = this.#options;
    const { x = 0, width = 0 } = this.#area();
    const inset = (left ?? right) * this.#scale + this.radius;
    return x + (left === undefined ? width - inset : inset);
  }

  /** The center, in view coordinates. */
  get y(): number {
    const { top, bottom = MARGIN } = this.#options;
    const { y = 0, height = 0 } = this.#area();
    const inset = (top ?? bottom) * this.#scale + this.radius;
    return y + (top === undefined ? height - inset : inset);
  }

  /** Called by `joystick.attach`. */
  attachTo(joystick: Joystick): void {
    if (this.#joystick !== joystick) this.destroy();
    this.#attachment.abort();
    this.#attachment = new AbortController();
    this.#joystick = joystick;
    const { signal } = this.#options;
    if (signal?.aborted) return this.destroy();
    onAbort(
      this.#attachment.signal,
      onAbort(signal, () => this.destroy()),
    );
    const { canvas } = mountOf(joystick);
    if (canvas) this.#listen(canvas, joystick);
  }

  claims(point: Readonly<Point>): boolean {
    return !!this.#joystick?.visible && distance(point, this) <= this.radius;
  }

  /** Presses it as a finger would. For tests. */
  hold(): void {
    if (this.#joystick?.enabled) this.#setActive(true);
  }

  release(): void {
    this.#pointerIds.clear();
    this.#setActive(false);
  }

  draw(ctx: CanvasRenderingContext2D): void {
    const { x, y, radius } = this;
    ctx.save();
    ctx.fillStyle = this.#active ? '#ffcc00' : '#ffffff';
    ctx.globalAlpha = this.#active ? 0.7 : 0.2;
    ctx.beginPath();
    ctx.arc(x, y, radius, 0, TURN);
    ctx.fill();
    ctx.fillStyle = '#ffffff';
    ctx.globalAlpha = 0.9;
    ctx.font = this.#font;
    ctx.textAlign = 'center';
    ctx.textBaseline = 'middle';
    ctx.fillText(this.label, x, y, radius * 1.7);
    ctx.restore();
  }

  /** Lets go of its keys and leaves the joystick. */
  destroy(): void {
    this.release();
    this.#attachment.abort();
    if (this.#joystick) detachControl(this.#joystick, this);
    this.#joystick = undefined;
  }

  #area(): Partial<Rect> {
    const view = this.#joystick && mountOf(this.#joystick).view;
    return view?.safeArea ?? view ?? {};
  }

  #setActive(active: boolean): void {
    if (active === this.#active) return;
    this.#active = active;
    const input = this.#joystick && mountOf(this.#joystick).input;
    for (const code of this.#options.keys) input?.setKey?.(code, active, this.#source);
  }

  #listen(canvas: HTMLCanvasElement, joystick: Joystick): void {
    const { signal } = this.#attachment;
    listen(signal, canvas, 'pointerdown', (event: PointerEvent) => {
      if (event.button || !this.claims(locatePress(mountOf(joystick), event))) return;
      this.#pointerIds.add(event.pointerId);
      this.hold();
    });
    const lift = ({ pointerId }: PointerEvent): void => {
      if (this.#pointerIds.delete(pointerId) && !this.#pointerIds.size) this.release();
    };
    listen(signal, window, 'pointerup pointercancel', lift, true);
    // Only a touch event can keep the page from scrolling, and it comes after the pointer's.
    listen(signal, canvas, 'touchstart', (event) => {
      if (this.#active && event.cancelable) event.preventDefault();
    });
    listen(signal, window, 'blur', () => this.release());
    listen(signal, document, 'visibilitychange', () => this.release());
  }
}

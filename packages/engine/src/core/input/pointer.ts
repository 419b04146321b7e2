import type { Camera } from '../camera.js';
import { LENS } from '../hidden.js';
import type { PointerChange, PointerKind } from './changes.js';

/** A mouse, a pen or one finger. Buttons: 0 (default) main or touch, 1 middle, 2 right. */
export class Pointer {
  /** The browser's number for it, which tells one finger from another. -1 before any input. */
  id = -1;
  /** A mouse, a pen or a finger. Default 'mouse'. */
  kind: PointerKind = 'mouse';
  /** In view coordinates. */
  x = 0;
  /** In view coordinates. */
  y = 0;
  /** False once a finger has lifted or the mouse has left the canvas. */
  present = false;
  /** True when its last release was the browser's doing, such as for a call, not the player's. */
  cancelled = false;

  /** @internal One bit for each button. */
  held = 0;
  /** @internal */
  pressed = 0;
  /** @internal */
  released = 0;
  readonly #camera: Camera;

  /** @internal */
  constructor(camera: Camera) {
    this.#camera = camera;
  }

  /** The position in the world, through the camera as it now is, or that of a viewport under it. */
  get worldX(): number {
    return (this.#camera[LENS] ?? this.#camera).toWorld(this).x;
  }
  /** The position in the world, through the same camera as `worldX`. */
  get worldY(): number {
    return (this.#camera[LENS] ?? this.#camera).toWorld(this).y;
  }

  /** True while the button is held. Default: the main one. */
  isPressed(button = 0): boolean {
    return !!(this.held & (1 << button));
  }

  /** True in the one step in which the button went down. */
  wasPressed(button = 0): boolean {
    return !!(this.pressed & (1 << button));
  }

  /** True in the one step in which the button went up. */
  wasReleased(button = 0): boolean {
    return !!(this.released & (1 << button));
  }

  /** @internal */
  apply({ action, id, kind, x, y, button }: PointerChange): void {
    const isGone = action === 'cancel' || action === 'leave';
    const lifted = this.held & (isGone ? -1 : action === 'up' ? 1 << button : 0);
    const pushed = action === 'down' ? 1 << button : 0;
    this.id = id;
    this.kind = kind;
    this.x = x;
    this.y = y;
    this.present = !isGone && !(action === 'up' && kind === 'touch');
    if (lifted | pushed) this.cancelled = isGone;
    this.pressed |= pushed & ~this.held;
    this.released |= lifted;
    this.held = (this.held | pushed) & ~lifted;
  }
}

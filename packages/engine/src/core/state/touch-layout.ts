import { MOUNT } from '../hidden.js';
import { Joystick, type TouchControls } from '../input/joystick.js';

/** What a step can change of the on-screen controls. Where the fingers are is not state. */
export class TouchLayout {
  readonly #joystick: Joystick;
  readonly #isEnabled: boolean;
  readonly #attached: readonly TouchControls[];
  readonly #attachedLayouts: (TouchLayout | undefined)[];

  private constructor(joystick: Joystick) {
    this.#joystick = joystick;
    this.#isEnabled = joystick.enabled;
    this.#attached = joystick[MOUNT].attached;
    this.#attachedLayouts = this.#attached.map(TouchLayout.of);
  }

  static of(controls: TouchControls | null): TouchLayout | undefined {
    return controls instanceof Joystick ? new TouchLayout(controls) : undefined;
  }

  /** A joystick that has been destroyed since has lost its listeners, and does not come back. */
  load(present: readonly (TouchControls | null)[]): void {
    const joystick = this.#joystick;
    if (!present.includes(joystick)) return;
    const { attached } = joystick[MOUNT];
    joystick.enabled = this.#isEnabled;
    for (const layout of this.#attachedLayouts) layout?.load(attached);
    if (attached === this.#attached) return;
    for (const control of attached) if (!this.#attached.includes(control)) control.destroy();
    joystick[MOUNT].attached = attached.filter((control) => this.#attached.includes(control));
    for (const control of this.#attached) {
      if (!attached.includes(control) && !(control instanceof Joystick)) joystick.attach(control);
    }
  }
}

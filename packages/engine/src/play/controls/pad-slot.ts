import type { Input } from '../../core/input/index.js';
import { ExtraAxis } from './extra-axis.js';
import { AXES, BUTTONS, EXTRA_AXES, KEYS } from './pad-codes.js';

/** A stick becomes a key at the first tilt and stays one down to the second, so it cannot flutter. */
const PRESS_TILT = 0.5;
const RELEASE_TILT = 0.35;
const FIRST_TRIGGER = 6;
/** Where the extra axes begin: in the pad's own list, and in `AXES`. */
const FIRST_EXTRA = { onPad: 2, inAxes: 4 };

/** One player's place. It turns the state of the pad that sits in it into changes of input. */
export class PadSlot {
  /** Where its pad is in the browser's list, or -1. */
  index = -1;
  /** This poll's values, in the order of `AXES`. */
  readonly #values = new Float64Array(AXES.length);
  readonly #input: Input;
  readonly #name: string;
  readonly #held = KEYS.map(() => false);
  readonly #extras = EXTRA_AXES.map(() => new ExtraAxis());
  #connected = false;

  constructor(input: Input, number: number) {
    this.#input = input;
    this.#name = `Pad${number}`;
  }

  /** With no pad, lets go of everything. */
  read(pad: Gamepad | undefined, deadZone: number): void {
    if (this.#connected !== !!pad) {
      this.#connected = !!pad;
      this.#input.setAxis(`${this.#name}Connected`, pad ? 1 : 0);
    }
    for (let i = 0; i < BUTTONS.length; i++) this.#setKey(i, !!pad?.buttons[i]?.pressed);

    this.#readStick(pad, 0, deadZone);
    // On a pad of unknown layout, all further axes may be anything, and go by their numbers.
    const isUnknown = pad?.mapping === '';
    this.#readStick(isUnknown ? undefined : pad, 2, deadZone);
    this.#readExtras(isUnknown ? pad : undefined, deadZone);
    for (let i = 0; i < 2; i++) {
      const pull = pad?.buttons[FIRST_TRIGGER + i]?.value || 0;
      this.#setAxis(AXES.length - 2 + i, pull);
    }
  }

  #readStick(pad: Gamepad | undefined, first: number, deadZone: number): void {
    const x = pad?.axes[first] || 0;
    const y = pad?.axes[first + 1] || 0;
    const tilt = Math.sqrt(x * x + y * y);
    // A round dead zone keeps the direction, and the rest of the travel still starts from 0.
    const scale = tilt > deadZone ? Math.min(1, (tilt - deadZone) / (1 - deadZone)) / tilt : 0;
    this.#setEnds(first, scale && x);
    this.#setEnds(first + 1, scale && y);
    this.#setAxis(first, x * scale);
    this.#setAxis(first + 1, y * scale);
  }

  #readExtras(pad: Gamepad | undefined, deadZone: number): void {
    for (let i = 0; i < this.#extras.length; i++) {
      const tilt = this.#extras[i]!.read(pad?.axes[FIRST_EXTRA.onPad + i]);
      const push = Math.min(1, Math.max(0, (Math.abs(tilt) - deadZone) / (1 - deadZone)));
      this.#setEnds(FIRST_EXTRA.inAxes + i, push && tilt);
      this.#setAxis(FIRST_EXTRA.inAxes + i, Math.sign(tilt) * push);
    }
  }

  #setEnds(axis: number, tilt: number): void {
    const key = BUTTONS.length + 2 * axis;
    this.#setKey(key, -tilt > (this.#held[key] ? RELEASE_TILT : PRESS_TILT));
    this.#setKey(key + 1, tilt > (this.#held[key + 1] ? RELEASE_TILT : PRESS_TILT));
  }

  #setKey(key: number, down: boolean): void {
    if (this.#held[key] === down) return;
    this.#held[key] = down;
    this.#input.setKey(this.#name + KEYS[key], down, this.#name);
  }

  #setAxis(axis: number, exact: number): void {
    // Finer than a thumb, and short in a recording.
    const value = Math.round(exact * 1000) / 1000;
    if (this.#values[axis] === value) return;
    this.#values[axis] = value;
    this.#input.setAxis(this.#name + AXES[axis], value);
  }
}

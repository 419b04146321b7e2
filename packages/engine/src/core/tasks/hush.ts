import type { Resource } from '../index.js';
import { Handlers } from '../support/handlers.js';
import { notState } from '../state/marks.js';

/** Keeps sound and rumble from the player while a tool races through steps, or holds them. */
export class HushSwitch {
  /** Called after each change. */
  readonly changed = new Handlers();
  /** True for a replayed step that another follows at once. It need not touch the page or a device. */
  isRacing = false;
  #isOn = false;

  get isOn(): boolean {
    return this.#isOn;
  }
  set isOn(isOn: boolean) {
    if (isOn === this.#isOn) return;
    this.#isOn = isOn;
    this.changed.call();
  }
}

export const Hush: Resource<HushSwitch> = {
  name: 'Hush',
  create: () => notState(new HushSwitch()),
};

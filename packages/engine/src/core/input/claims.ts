// How the modules that share the player's input keep out of each other's way. No game ships this
// unless one of them does.

import type { Engine } from '../engine.js';
import { MOUNT } from '../hidden.js';
import { engineResource, type Resource } from '../system.js';
import type { Point } from '../geometry/index.js';
import type { InputChange } from './changes.js';
import type { Joystick } from './joystick.js';
import { notState } from '../state/marks.js';

export interface InputClaims {
  /** The changes of `input.frame` that a module has taken, and that menus must pass over. */
  readonly taken: WeakSet<InputChange>;
  /** True if a press at this point of the view would be the UI's. */
  isOnMenu(point: Readonly<Point>): boolean;
}

export const InputClaims: Resource<InputClaims> = /* @__PURE__ */ engineResource<InputClaims>(
  'InputClaims',
  () => notState({ taken: new WeakSet(), isOnMenu: () => false }),
);

/** While they are covered, as by a dialog, the touch controls are not drawn and take no press. */
export function coverTouchControls({ touchControls }: Engine, isCovered: boolean): void {
  const mount = (touchControls as Partial<Joystick> | null)?.[MOUNT];
  if (mount) mount.isCovered = isCovered;
}

/** Shows the touch controls that were waiting for a finger, as a touch on the canvas does. */
export function wakeTouchControls({ touchControls }: Engine): void {
  const mount = (touchControls as Partial<Joystick> | null)?.[MOUNT];
  if (mount) mount.isWanted = true;
}

/** Makes a key count as held from now on, with no press, unless it has gone up in this step. */
export function resumeKey({ input }: Engine, code: string): void {
  const last = input.frame.findLast((change) => change.type === 'key' && change.code === code);
  if (last?.type !== 'key' || last.down) input.held.add(code);
}

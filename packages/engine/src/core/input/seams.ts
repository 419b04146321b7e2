// What the modules that share the player's input need of it. None of it is public.

import type { Engine } from '../engine.js';
import { MOUNT } from '../hidden.js';
import type { InputChange } from './changes.js';
import type { Input } from './input.js';
import type { Joystick, JoystickMount, TouchControls } from './joystick.js';

export { STALE } from './changes.js';
export { InputClaims, coverTouchControls, resumeKey, wakeTouchControls } from './claims.js';
export { isJoystickTilted } from './joystick-tilt.js';
export { Pointer } from './pointer.js';
export { locatePress } from '../page/client-space.js';
export { keyOwners } from '../page/keyboard.js';

/** Hides each key press for which `take` returns true from the game. Returns its remover. */
export function interceptKeys(
  { input }: Engine,
  take: (event: KeyboardEvent) => boolean,
): () => void {
  input.interceptKey = take;
  return () => (input.interceptKey = undefined);
}

/** An engine has room for one such interceptor. */
export function areKeysIntercepted({ input }: Engine): boolean {
  return !!input.interceptKey;
}

/** The canvas, input and view that a joystick shares with what is attached to it. */
export function mountOf(joystick: Joystick): Readonly<JoystickMount> {
  return joystick[MOUNT];
}

/** Undoes `joystick.attach`. */
export function detachControl({ [MOUNT]: mount }: Joystick, control: TouchControls): void {
  mount.attached = mount.attached.filter((other) => other !== control);
}

/** Between steps: takes away what has been queued for the next one. */
export function takeQueued(input: Input): InputChange[] {
  return input.takeFrame().splice(0);
}

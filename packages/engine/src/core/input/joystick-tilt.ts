import type { Input } from './input.js';

/** True while the on-screen stick is pushed, and so may be what holds the arrow keys and WASD. */
export function isJoystickTilted(input: Input): boolean {
  return input.axis('JoystickX') !== 0 || input.axis('JoystickY') !== 0;
}

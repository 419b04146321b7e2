export type { InputChange, Message, PointerChange, PointerKind } from './changes.js';
export type { Input } from './input.js';
export { Joystick, type JoystickOptions, type TouchControls } from './joystick.js';
export type { Pointer } from './pointer.js';

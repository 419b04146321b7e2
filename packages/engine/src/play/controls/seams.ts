export { MEET } from './touch-stick.js';
export { isCode } from './binding.js';
export { checkPadNumber } from './gamepads.js';
export { forAnyPad, forPad } from './pad-codes.js';
export { layoutOf, type ActionLayout } from './layout.js';
export { shorten } from './shorten.js';

export { flash, type FlashOptions } from './flash.js';
export { createTint, type TintOptions } from './tint.js';

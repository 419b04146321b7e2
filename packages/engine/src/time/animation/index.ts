export { AnimatedSprite, type AnimatedSpriteOptions } from './animated-sprite.js';
export { loadAseprite, type AsepriteSheet } from './aseprite.js';
export type { AsepriteSlice } from './aseprite-slices.js';
export type { Clip } from './clip.js';
export { swapFrame } from './swap-frame.js';

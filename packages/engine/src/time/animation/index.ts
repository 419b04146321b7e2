export { AnimatedSprite, type AnimatedSpriteOptions } from './animated-sprite.js';
export { Animator, type AnimatorOptions } from './animator.js';
export { loadAseprite, type AsepriteSheet } from './aseprite.js';
export type { AsepriteSlice } from './aseprite-slices.js';
export type { Clip, Repetition } from './clip.js';
export type { Keyframe, KeyframeClip, PartKeyframes } from './keyframe-clip.js';
export { swapFrame } from './swap-frame.js';

export type { Frame, Picture } from './frame.js';
export { createFrame, type Packing } from './packing.js';
export type { TextMeasurer } from './measure.js';
export type { DrawState, Tint } from './draw-state.js';
export type { Effect } from './effect.js';
export type { Renderer } from './renderer.js';
export { Sprite, type SpriteOptions } from './sprite.js';

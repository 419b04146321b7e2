export { createFrame, type Frame, type Picture } from './frame.js';
export type { TextMeasurer } from './measure.js';
export type { DrawState, Tint } from './draw-state.js';
export type { Renderer } from './renderer.js';
export { CircleShape, RectangleShape, type Shape, type ShapeOptions } from './shapes.js';
export { Sprite, type SpriteOptions } from './sprite.js';
export { visibleArea } from './visible-area.js';

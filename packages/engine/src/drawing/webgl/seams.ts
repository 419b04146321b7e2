// What other modules may use of the WebGL renderer.

export { featuresOf } from './features.js';
export type { Gpu } from './gpu.js';
export type { GpuSurface } from './gpu-surface.js';
export { FIRST_VECTOR, MAX_VECTORS, type Material } from './material.js';
export { TEXTURE_SLOTS, createProgram } from './program.js';
export { SHAPE, SLOT_BITS, TRIANGLE, WORDS } from './quad-words.js';
export { placeContext } from './quads.js';
export { sketchOutlinedText, sketchText } from './sketch-text.js';
export type { Sketch } from './sketch.js';
export type { Texture } from './texture.js';

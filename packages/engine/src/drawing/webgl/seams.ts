// What the effects may use of the WebGL renderer.

export type { Gpu } from './gpu.js';
export type { GpuSurface } from './gpu-surface.js';
export { TEXTURE_SLOTS, createProgram } from './program.js';
export { MAX_VECTORS, type Material } from './material.js';

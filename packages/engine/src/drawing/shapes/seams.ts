// What other modules may use of this one. None of it is public.

export { drawOnGpu } from './gpu-shapes.js';
export { plainContext } from './plain-context.js';
export { Shape } from './shapes.js';

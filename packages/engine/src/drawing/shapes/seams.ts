// What other modules may use of this one. None of it is public.

export { plainContext } from './plain-context.js';
export { Shape } from './shapes.js';

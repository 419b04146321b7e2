// What the debug overlay may use of collision. None of it is public.

export { INSPECT } from './collision-world.js';

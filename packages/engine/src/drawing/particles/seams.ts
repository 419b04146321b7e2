// What other modules may use of this one. None of it is public.

export { SWARM_WORDS } from './swarm.js';

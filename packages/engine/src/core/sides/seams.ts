// What an online match needs to run a shared game inside a player's own. None of it is public.

export { SharedSide } from './shared-side.js';
export { whenUndone } from './undos.js';

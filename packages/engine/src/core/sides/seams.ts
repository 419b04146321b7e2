// What an online match needs to run a shared game inside a player's own. None of it is public.

export { perSide } from './per-side.js';
export { SharedSide } from './shared-side.js';

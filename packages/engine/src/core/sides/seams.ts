// What an online match needs to run a shared game inside a player's own. None of it is public.

export { localPlugin, perSide, whenUndone } from './marks.js';
export { SharedSide } from './shared-side.js';

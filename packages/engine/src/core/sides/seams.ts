// What an online match needs to run a shared game inside a player's own. None of it is public.

export { keepViewLocal } from './local-view.js';
export { SharedSide } from './shared-side.js';
export { whenUndone } from './undos.js';

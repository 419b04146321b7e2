// For code that is given no engine, such as a save slot, and must know on whose behalf it runs.

import type { Engine } from './engine.js';

/**
 * The engine whose step is running, or whose handlers of a resize, blur or the like are. It is set
 * only for that call, so nothing is left behind.
 */
export const acting: { engine?: Engine } = {};

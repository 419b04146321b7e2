// Warnings of slips that would pass in silence. The debug overlay and `Tester` turn them on, so a
// game's build holds none of this.

export { findCameraNaN } from './camera.js';
export { isViewport } from './kinds.js';
export { watchForMistakes } from './watch.js';
export { watchMatches } from './watch-match.js';
export { Differences } from './name-desyncs.js';

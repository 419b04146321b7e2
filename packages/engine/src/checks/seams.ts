// Warnings of slips that would pass in silence. The debug overlay and `Tester` turn them on, so a
// game's build holds none of this.

export { watchForMistakes } from './watch.js';

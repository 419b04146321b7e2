export { addRewind, type RewindOptions } from './rewind.js';

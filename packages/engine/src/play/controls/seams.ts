export { MEET } from './touch-stick.js';

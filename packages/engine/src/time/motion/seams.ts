export { Easer } from './easing.js';

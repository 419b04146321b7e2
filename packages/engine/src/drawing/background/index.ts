export { Background, type BackgroundOptions } from './background.js';

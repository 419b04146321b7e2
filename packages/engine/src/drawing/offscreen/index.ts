export { visibleArea } from './visible-area.js';

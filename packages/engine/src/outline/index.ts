export { polygon, polyline } from './chain.js';
export type { Outline } from './outline.js';
export { circle, roundedBox } from './round.js';

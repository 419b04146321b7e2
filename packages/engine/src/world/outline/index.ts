export { polygon, polyline } from './chain.js';
export { circle, roundedBox } from './round.js';
export { PolygonShape } from './polygon-shape.js';
export type { PolygonShapeOptions } from './polygon-shape.js';

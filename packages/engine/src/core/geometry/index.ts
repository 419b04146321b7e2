export { contain, keepInside } from './contain.js';
export {
  hitTestCircle,
  hitTestCircleRectangle,
  hitTestRectangle,
  isPointInCircle,
  isPointInRectangle,
} from './hit-test.js';
export { approach, clamp, lerp } from './numbers.js';
export type { Outline } from './outline.js';
export { atan2, cos, sin } from './trigonometry.js';
export type { Circle, Point, Rect, Side, Size } from './types.js';
export { angleTo, distance, magnitude, moveToward, normalize, rotateVector } from './vectors.js';

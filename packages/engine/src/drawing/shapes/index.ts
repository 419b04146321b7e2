export { CircleShape, RectangleShape, type Shape, type ShapeOptions } from './shapes.js';

export { findPath } from './find-path.js';
export type { Path } from './find-path.js';
export { flowField } from './flow-field.js';
export type { FlowField, FlowFieldOptions } from './flow-field.js';
export type { PathGrid, PathOptions } from './grid.js';
export type { Stagger } from './neighbors.js';

export { findPath } from './find-path.js';
export type { Path, PathGrid, PathOptions } from './find-path.js';
export type { Stagger } from './neighbors.js';

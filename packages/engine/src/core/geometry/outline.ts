import type { Point, Size } from './types.js';

/**
 * A shape within a box, for collision, hit tests and masks. Make one with `circle`, `polygon`,
 * `polyline` or `roundedBox`. It never changes, so any number of boxes can share it.
 */
export interface Outline {
  /** Whether it holds `point`, measured from the top left of a box of that size. */
  contains(point: Readonly<Point>, box: Readonly<Size>): boolean;
  /** Adds it to a context's path or a `Path2D`, for a box of that size whose top left is at 0, 0. */
  trace(path: CanvasPath, box: Readonly<Size>): void;
}

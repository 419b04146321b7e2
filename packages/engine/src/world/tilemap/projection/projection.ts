import type { Point, Rect } from '../../../core/geometry/index.js';

export interface Edges {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Lays a grid of cells out in pixels, as Tiled does for one orientation. */
export interface Projection {
  /** The size of the upright box around a cell. Tiles stand on that box's bottom left corner. */
  readonly width: number;
  readonly height: number;
  /** The corners of a cell, measured from the top left of that box. */
  readonly outline: readonly Point[];
  left(column: number, row: number): number;
  top(column: number, row: number): number;
  /** The middle of a cell. */
  center(column: number, row: number): Point;
  /** The column (x) and row (y) at a point. */
  cellAt(x: number, y: number): Point;
  /** The pixels that a rectangle of cells covers. */
  area(cells: Rect): Rect;
  /** Visits, back to front, at least each of `cells` whose box has its top left within `edges`. */
  walk(edges: Edges, cells: Rect, visit: (column: number, row: number) => void): void;
}

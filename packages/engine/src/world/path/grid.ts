// What every search takes, and its checks.

import type { Point } from '../../core/geometry/index.js';
import { check } from '../../core/support/check.js';
import type { Stagger } from './neighbors.js';

/** Cells from (0, 0) to (`width` - 1, `height` - 1). */
export interface PathGrid {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** The cost of stepping into a cell, or `Infinity` for a wall. It is asked only of real cells. */
  cost(x: number, y: number): number;
  /** No cell costs less than this. The nearer the truth, the faster the search. Default: 0. */
  readonly minCost?: number;
  /** For hexagons or staggered diamonds. Default: none, for rows and columns of squares. */
  readonly stagger?: Stagger;
}

/** The options of `findPath` and `flowField`. */
export interface PathOptions {
  /**
   * With 8, a diagonal step costs √2 times its cell and never cuts a wall's corner. Hexagons always
   * have six. Default: 4.
   */
  neighbors?: 4 | 8;
  /** Gives up on paths that cost more, which bounds a search for a walled-in goal. Default: none. */
  maxCost?: number;
}

export function checkGrid(grid: PathGrid, maxCells: number): void {
  check(typeof grid?.cost === 'function', 'grid', 'an object with width, height and cost()', grid);
  for (const key of ['width', 'height'] as const) {
    const size = grid[key];
    check(Number.isInteger(size) && size >= 0, `grid.${key}`, 'a whole number, 0 or more', size);
  }
  const cellCount = grid.width * grid.height;
  check(cellCount <= maxCells, "The grid's number of cells", `${maxCells} at most`, cellCount);
}

export function checkCell(cell: Readonly<Point>, name: string): void {
  if (Number.isInteger(cell?.x) && Number.isInteger(cell.y)) return;
  const key = Number.isInteger(cell?.x) ? 'y' : 'x';
  check(false, `${name}.${key}`, 'a whole cell number', cell?.[key]);
}

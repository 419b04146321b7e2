import type { Layout } from '../format/model.js';
import type { Projection } from './projection.js';

/** Rows and columns. On an oblique map each is shifted a little from the one before. */
export function orthogonal(layout: Layout): Projection {
  const { tileWidth: width, tileHeight: height, skew, renderOrder } = layout;
  const isLeftward = renderOrder.startsWith('left');
  const isUpward = renderOrder.endsWith('up');
  const determinant = width * height - skew.x * skew.y;
  const xOf = (column: number, row: number): number => column * width + row * skew.x;
  const yOf = (column: number, row: number): number => row * height + column * skew.y;
  const columnAt = (x: number, y: number): number => (x * height - y * skew.x) / determinant;
  const rowAt = (x: number, y: number): number => (y * width - x * skew.y) / determinant;

  return {
    width,
    height,
    outline: [
      { x: 0 - skew.x, y: 0 },
      { x: width - skew.x, y: skew.y },
      { x: width, y: height + skew.y },
      { x: 0, y: height },
    ],
    left: (column, row) => xOf(column, row + 1),
    top: (column, row) => yOf(column, row),
    center: (column, row) => ({ x: xOf(column + 0.5, row + 0.5), y: yOf(column + 0.5, row + 0.5) }),
    cellAt: (x, y) => ({ x: Math.floor(columnAt(x, y)), y: Math.floor(rowAt(x, y)) }),

    area: (cells) => ({
      x: xOf(cells.x, cells.y) + Math.min(0, cells.height * skew.x),
      y: yOf(cells.x, cells.y) + Math.min(0, cells.width * skew.y),
      width: cells.width * width + cells.height * Math.abs(skew.x),
      height: cells.height * height + cells.width * Math.abs(skew.y),
    }),

    walk({ left, top, right, bottom }, cells, visit) {
      // The cell at the middle, and how far the edges reach from there along each axis.
      const x = (left + right) / 2 - skew.x;
      const y = (top + bottom) / 2;
      const scale = 0.5 / Math.abs(determinant);
      const across = ((right - left) * height + (bottom - top) * Math.abs(skew.x)) * scale;
      const down = ((bottom - top) * width + (right - left) * Math.abs(skew.y)) * scale;
      const firstColumn = Math.max(Math.floor(columnAt(x, y) - across), cells.x);
      const lastColumn = Math.min(Math.ceil(columnAt(x, y) + across), cells.x + cells.width - 1);
      const firstRow = Math.max(Math.floor(rowAt(x, y) - down), cells.y);
      const lastRow = Math.min(Math.ceil(rowAt(x, y) + down), cells.y + cells.height - 1);

      for (let j = 0; j <= lastRow - firstRow; j++) {
        for (let i = 0; i <= lastColumn - firstColumn; i++) {
          visit(
            isLeftward ? lastColumn - i : firstColumn + i,
            isUpward ? lastRow - j : firstRow + j,
          );
        }
      }
    },
  };
}

import type { Layout } from '../format/model.js';
import type { Projection } from './projection.js';

/** A diamond of diamonds: columns run down to the right, and rows down to the left. */
export function isometric({ tileWidth: width, tileHeight: height, rows }: Layout): Projection {
  const halfWidth = width / 2;
  const halfHeight = height / 2;
  /** The top corner of cell 0, 0. */
  const originX = Math.floor(rows * halfWidth);
  const originLeft = originX - Math.floor(halfWidth);
  const middle = originX - originLeft;

  return {
    width,
    height,
    outline: [
      { x: middle, y: 0 },
      { x: middle + halfWidth, y: halfHeight },
      { x: middle, y: height },
      { x: middle - halfWidth, y: halfHeight },
    ],
    left: (column, row) => originLeft + (column - row) * halfWidth,
    top: (column, row) => (column + row) * halfHeight,
    center: (column, row) => ({
      x: originX + (column - row) * halfWidth,
      y: (column + row + 1) * halfHeight,
    }),
    cellAt: (x, y) => ({
      x: Math.floor(y / height + (x - originX) / width),
      y: Math.floor(y / height - (x - originX) / width),
    }),

    area: (cells) => ({
      x: originX + Math.trunc((cells.x - cells.y - cells.height) * halfWidth),
      y: Math.trunc((cells.x + cells.y) * halfHeight),
      width: Math.floor((cells.width + cells.height) * halfWidth),
      height: Math.floor((cells.width + cells.height) * halfHeight),
    }),

    walk({ left, top, right, bottom }, cells, visit) {
      const lastColumn = cells.x + cells.width - 1;
      const lastRow = cells.y + cells.height - 1;
      // Along a line of the screen, column + row stays the same while column - row grows.
      const least = Math.floor((left - originLeft) / halfWidth);
      const most = Math.ceil((right - originLeft) / halfWidth);
      const firstSum = Math.max(Math.floor(top / halfHeight), cells.x + cells.y);
      const lastSum = Math.min(Math.ceil(bottom / halfHeight), lastColumn + lastRow);
      for (let sum = firstSum; sum <= lastSum; sum++) {
        const from = Math.max(Math.ceil((sum + least) / 2), cells.x, sum - lastRow);
        const to = Math.min(Math.floor((sum + most) / 2), lastColumn, sum - cells.y);
        for (let column = from; column <= to; column++) visit(column, sum - column);
      }
    },
  };
}

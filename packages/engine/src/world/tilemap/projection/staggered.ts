import type { Point } from '../../../core/geometry/index.js';
import type { Layout } from '../format/model.js';
import type { Projection } from './projection.js';

/** Hexagons or diamonds, with every other row or column shifted by half a cell. */
export function staggered(layout: Layout): Projection {
  // Tiled rounds these down to even numbers.
  const width = layout.tileWidth & ~1;
  const height = layout.tileHeight & ~1;
  const byColumn = layout.staggerAxis === 'x';
  const parity = layout.staggerIndex === 'odd' ? 1 : 0;
  const side = layout.hexSideLength;
  /** How far a cell's tip reaches between its neighbors in the next row or column. */
  const tip = Math.trunc(((byColumn ? layout.tileWidth : height) - side) / 2);
  const stepX = byColumn ? tip + side : width;
  const stepY = byColumn ? height : tip + side;
  const shiftX = byColumn ? 0 : width / 2;
  const shiftY = byColumn ? height / 2 : 0;

  const isShifted = (index: number): boolean => (index & 1) === parity;
  const left = (column: number, row: number): number =>
    column * stepX + (isShifted(row) ? shiftX : 0);
  const top = (column: number, row: number): number =>
    row * stepY + (isShifted(column) ? shiftY : 0);
  const center = (column: number, row: number): Point => ({
    x: left(column, row) + width / 2,
    y: top(column, row) + height / 2,
  });

  /** Below 1 inside the cell's outline, and above 1 outside it. */
  function distance(column: number, row: number, x: number, y: number): number {
    const middle = center(column, row);
    const dx = Math.abs(x - middle.x);
    const dy = Math.abs(y - middle.y);
    const across = byColumn ? dy / shiftY : dx / shiftX;
    return Math.max(across, ((byColumn ? dx : dy) + across * tip) / (tip + side / 2));
  }

  /** A corner, by how far it lies from the cell's middle toward a tip and across that. */
  const corner = (along: number, across: number): Point => ({
    x: width / 2 + (byColumn ? along : across),
    y: height / 2 + (byColumn ? across : along),
  });
  const halfOutline = (sign: number): Point[] => [
    corner(sign * (tip + side / 2), 0),
    ...(side ? [side / 2, -side / 2] : [0]).map((along) =>
      corner(sign * along, sign * (byColumn ? shiftY : shiftX)),
    ),
  ];

  return {
    width,
    height,
    outline: [...halfOutline(1), ...halfOutline(-1)],
    left,
    top,
    center,

    cellAt(x, y) {
      const column = Math.floor(x / stepX);
      const row = Math.floor(y / stepY);
      let nearest = { x: column, y: row };
      for (let i = column - 1; i <= column; i++) {
        for (let j = row - 1; j <= row; j++) {
          if (distance(i, j, x, y) < distance(nearest.x, nearest.y, x, y)) nearest = { x: i, y: j };
        }
      }
      return nearest;
    },

    area(cells) {
      const hasBoth = (byColumn ? cells.width : cells.height) > 1;
      return {
        x: hasBoth ? cells.x * stepX : left(cells.x, cells.y),
        y: hasBoth ? cells.y * stepY : top(cells.x, cells.y),
        width: cells.width * stepX + (byColumn ? tip : hasBoth ? shiftX : 0),
        height: cells.height * stepY + (byColumn ? (hasBoth ? shiftY : 0) : tip),
      };
    },

    walk(edges, cells, visit) {
      const firstColumn = Math.max(Math.floor((edges.left - shiftX) / stepX), cells.x);
      const lastColumn = Math.min(Math.ceil(edges.right / stepX), cells.x + cells.width - 1);
      const firstRow = Math.max(Math.floor((edges.top - shiftY) / stepY), cells.y);
      const lastRow = Math.min(Math.ceil(edges.bottom / stepY), cells.y + cells.height - 1);
      for (let row = firstRow; row <= lastRow; row++) {
        for (let column = firstColumn; column <= lastColumn; column++) {
          if (!(byColumn && isShifted(column))) visit(column, row);
        }
        // Shifted columns stand lower, and so in front.
        for (let column = firstColumn; byColumn && column <= lastColumn; column++) {
          if (isShifted(column)) visit(column, row);
        }
      }
    },
  };
}

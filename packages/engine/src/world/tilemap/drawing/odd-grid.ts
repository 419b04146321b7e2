// On an isometric grid of odd size, every other line of cells falls between two pixels. Which way
// Tiled moves them depends on the cell that it starts to draw a layer from.

import type { Point } from '../../../core/geometry/index.js';
import type { LiveLayer } from '../format/model.js';
import type { MapContext } from '../map-context.js';

/** How far Tiled draws a layer's tiles from their cells: where column + row is even, then odd. */
export function oddGridShifts(layer: LiveLayer, { layout, projection }: MapContext): Point[] {
  const { width, height } = projection;
  if (layout.orientation !== 'isometric') return [0, 1].map(() => ({ x: 0, y: 0 }));

  // It starts at the top left of the layer, widened by as much as a tile can stick out.
  const largest = { side: 0, x: 0, y: 0 };
  for (const { tileset } of layer.palette) {
    largest.side = Math.max(largest.side, tileset.longestSide);
    largest.x = Math.max(largest.x, tileset.offset.x);
    largest.y = Math.max(largest.y, tileset.offset.y);
  }
  const area = projection.area(layer.cells.used);
  const x = area.x - (largest.side + largest.x - width);
  const y = area.y - largest.y;
  const { x: column, y: row } = projection.cellAt(x, y);

  const left = projection.left(column, row);
  const step = x - left < width >> 1 ? -1 : 1;
  const isAbove = projection.top(column, row) + height - y > height >> 1;
  const shiftY = isAbove ? (height % 2) / 2 : 0;
  const first = { x: Math.trunc(left) - left, y: shiftY };
  const next = { x: Math.trunc(left + step * (width >> 1)) - left - (step * width) / 2, y: shiftY };
  return (column + row) % 2 ? [next, first] : [first, next];
}

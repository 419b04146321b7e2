// The rectangle that Tiled covers when it exports a map as an image.

import type { Rect } from '../../core/geometry/index.js';
import { boundsOf, cornersOf } from './format/bounds-of.js';
import type { LayerData, MapData } from './format/model.js';

/** The columns and rows of a map. Those of an infinite one are the chunks that hold tiles. */
export function cellExtent({ layout, layers }: MapData): Rect {
  if (!layout.infinite) return { x: 0, y: 0, width: layout.columns, height: layout.rows };
  const corners = leaves(layers).flatMap((layer) =>
    layer.type === 'tilelayer' && layer.cells.used.width ? cornersOf(layer.cells.used) : [],
  );
  return corners.length ? boundsOf(corners) : { x: 0, y: 0, width: 1, height: 1 };
}

/** Widens the pixels that the cells cover by the offsets of all layers, hidden ones too. */
export function exportBounds(area: Rect, layers: readonly LayerData[]): Rect {
  const shifts = leaves(layers).flatMap(({ offset: { x, y } }) => [
    { x: Math.floor(x), y: Math.floor(y) },
    { x: Math.ceil(x), y: Math.ceil(y) },
  ]);
  const { x, y, width, height } = boundsOf([{ x: 0, y: 0 }, ...shifts]);
  return { x: area.x + x, y: area.y + y, width: area.width + width, height: area.height + height };
}

function leaves(layers: readonly LayerData[]): LayerData[] {
  return layers.flatMap((layer) => (layer.type === 'group' ? leaves(layer.layers) : layer));
}

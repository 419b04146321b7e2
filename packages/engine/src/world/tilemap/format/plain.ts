// The parts of a map that Tiled did not make, with Tiled's defaults.

import type { Point } from '../../../core/geometry/index.js';
import type { Frame } from '../../../core/graphics/index.js';
import type { LayerBase, Layout, Tile, Tileset } from './model.js';
import { mergeProperties } from './properties.js';

export const ZERO: Readonly<Point> = { x: 0, y: 0 };

export function plainLayer(name: string): LayerBase {
  return {
    name,
    class: '',
    properties: mergeProperties(),
    visible: true,
    opacity: 1,
    offset: ZERO,
    parallax: { x: 1, y: 1 },
    tint: [255, 255, 255],
    blendMode: null,
  };
}

export function plainLayout(size: number, columns: number, rows: number): Layout {
  return {
    orientation: 'orthogonal',
    renderOrder: 'right-down',
    infinite: false,
    columns,
    rows,
    tileWidth: size,
    tileHeight: size,
    hexSideLength: 0,
    staggerAxis: 'y',
    staggerIndex: 'odd',
    skew: ZERO,
  };
}

export function plainTileset(name: string, firstGid: number, side: number): Tileset {
  return {
    name,
    class: '',
    properties: mergeProperties(),
    firstGid,
    offset: ZERO,
    anchor: ZERO,
    fitsGrid: false,
    keepsAspect: false,
    longestSide: side,
  };
}

export function plainTile(tileset: Tileset, id: number, frame: Frame): Tile {
  const labels = { class: '', properties: mergeProperties() };
  return { ...labels, tileset, id, gid: tileset.firstGid + id, frame, animation: [], shapes: [] };
}

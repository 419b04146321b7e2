// What a reader of another editor's files needs to make a Tilemap. None of it is public.

export { CellSearch } from './cell-search.js';
export { withOutlines } from './collision/load-outlines.js';
export { CellDrawer } from './drawing/cell-drawer.js';
export { cornersOf } from './format/bounds-of.js';
export { CellGrid } from './format/cell-grid.js';
export { Fields, within } from './format/fields.js';
export { FLIP_X, FLIP_Y, ID_BITS } from './format/gid.js';
export { ZERO, plainLayer, plainLayout, plainTile, plainTileset } from './format/plain.js';
export { MAX_MAGNITUDE, checkCellCount } from './format/limits.js';
export type { LayerBase, LayerData, Layout, MapData } from './format/model.js';
export type { LiveLayer, ObjectLayerData, TileLayerData } from './format/model.js';
export { fileProperty, mergeProperties } from './format/properties.js';
export { TileCatalog, type TileSource } from './format/tile-catalog.js';
export type { MapContext } from './map-context.js';
export { PARALLAX } from './parallax.js';

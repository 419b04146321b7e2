export type { SolidOptions } from './collision/parts.js';
export { createTilemap, type TilemapOptions } from './create-tilemap.js';
export type {
  MapObject,
  MapOrientation,
  MapProperties,
  MapProperty,
  MapText,
  Tile,
  Tileset,
} from './format/model.js';
export type { TilemapLoadOptions } from './format/read-map.js';
export { loadTileset } from './load-tileset.js';
export { MapLayer } from './map-layer.js';
export { ObjectLayer } from './object-layer.js';
export type { TerrainSheet } from './terrain/sheet-sets.js';
export { Terrain } from './terrain/terrain.js';
export type { TileGrid } from './tile-grid.js';
export { TileLayer } from './tile-layer.js';
export { Tilemap, loadTilemap, type MapFilter, type Spawners } from './tilemap.js';

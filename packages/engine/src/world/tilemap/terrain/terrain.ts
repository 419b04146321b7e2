import type { Point } from '../../../core/geometry/index.js';
import { check } from '../../../core/support/check.js';
import { TileLayer, checkCell } from '../tile-layer.js';
import { readSheetTerrain, type TerrainSheet } from './sheet-sets.js';
import { Stroke, isOnLayer } from './stroke.js';
import type { TerrainSet } from './terrain-set.js';
import { findTiledTerrain } from './tiled-sets.js';

/**
 * Paints a terrain on a tile layer, and picks the tiles for its edges and corners. It goes by the
 * layer's tiles alone, so it also carries on from what was painted in Tiled.
 */
export class Terrain {
  readonly #layer: TileLayer;
  readonly #set: TerrainSet;

  /** `terrain` is its name in one of Tiled's terrain sets, or the place of its tiles in a sheet. */
  constructor(layer: TileLayer, terrain: string | TerrainSheet) {
    check(layer instanceof TileLayer, 'The layer', 'from map.tileLayer(name)', layer);
    check(terrain, 'The terrain', "a name, or such as { layout: 'blob' }", terrain);
    const { tiles, layout } = layer['#context'];
    const { orientation } = layout;
    const isSquare = orientation !== 'staggered' && orientation !== 'hexagonal';
    check(isSquare, "A terrain's map", 'orthogonal, isometric or oblique', orientation);
    this.#layer = layer;
    this.#set =
      typeof terrain === 'string'
        ? findTiledTerrain(tiles, terrain)
        : readSheetTerrain(tiles, terrain);
  }

  /** True if the cell's tile shows any of this terrain. */
  has(cell: Readonly<Point>): boolean {
    return this.#set.shows(this.#layer.getGid(cell));
  }

  /** Fills a cell, or many, and fits the neighbors' tiles to them. Cells off the map are skipped. */
  paint(cells: Readonly<Point> | Iterable<Readonly<Point>>): void {
    this.#stroke(cells, true);
  }

  /** Digs the terrain out of a cell, or many. They are left empty, or with the terrain around it. */
  erase(cells: Readonly<Point> | Iterable<Readonly<Point>>): void {
    this.#stroke(cells, false);
  }

  #stroke(cells: Point | Iterable<Point>, isPaint: boolean): void {
    const list =
      Symbol.iterator in Object(cells) ? [...(cells as Iterable<Point>)] : [cells as Point];
    list.forEach(checkCell);
    const inside = list.filter((cell) => isOnLayer(this.#layer, cell));
    new Stroke(this.#layer, this.#set, inside, isPaint).apply();
  }
}

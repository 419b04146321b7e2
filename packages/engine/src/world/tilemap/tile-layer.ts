import type { CollisionWorld } from '../collision/index.js';
import type { Point, Rect } from '../../core/geometry/index.js';
import type { Renderer } from '../../core/graphics/index.js';
import { check } from '../../core/support/check.js';
import { endWith } from '../../core/support/end-with.js';
import type { SolidOptions } from './collision/parts.js';
import { TileSolids } from './collision/tile-solids.js';
import { CellDrawer } from './drawing/cell-drawer.js';
import { LayerPile } from './drawing/layer-pile.js';
import type { Edits } from './edits.js';
import { includeCell } from './format/cell-grid.js';
import { ID_BITS, isGid } from './format/gid.js';
import { MAX_MAGNITUDE } from './format/limits.js';
import type { LayerDrawer, LiveLayer, Tile, TileLayerData } from './format/model.js';
import { LayerCells, holdsCell } from './layer-cells.js';
import type { MapContext } from './map-context.js';
import { MapLayer } from './map-layer.js';
import { createTileGrid, type TileGrid } from './tile-grid.js';

/** A grid of tiles. A cell is a point whose `x` is the column and whose `y` is the row. */
export class TileLayer extends MapLayer {
  /** @internal All that `setTile` has changed. The pages and all else follow this one field. */
  '#edits': Edits = undefined;

  readonly #data: LiveLayer;
  readonly #map: MapContext;
  readonly #drawer: LayerDrawer;
  readonly #pile: LayerPile;

  /** @internal */
  constructor(data: TileLayerData, map: MapContext) {
    super(data, map);
    const cells = new LayerCells(this, data, map, (x, y, gid) => this.#redraw(x, y, gid));
    this.#data = { ...data, cells, palette: cells.palette };
    this.#map = map;
    this.#drawer = data.createDrawer?.(this.#data, map) ?? new CellDrawer(this.#data, map);
    this.#pile = new LayerPile(this, this.#drawer, map, (other) =>
      #pile in other ? other.#currentPile() : undefined,
    );
  }

  /** @internal */
  get '#context'(): MapContext {
    return this.#map;
  }

  /** The tile in a cell. Undefined if the cell is empty or outside the map. */
  getTile(cell: Readonly<Point>): Tile | undefined {
    const gid = this.getGid(cell);
    return gid ? this.#map.tiles.get(gid) : undefined;
  }

  /** A cell's global tile id as Tiled saves it, with its flips in the top four bits. 0 if empty. */
  getGid(cell: Readonly<Point>): number {
    checkCell(cell);
    return this.#data.cells.get(cell.x, cell.y) >>> 0;
  }

  /** Puts a tile of this map, or a global id with any flips, in a cell. Null or 0 empties it. */
  setTile(cell: Readonly<Point>, tile: Tile | number | null | undefined): void {
    checkCell(cell);
    const { x, y } = cell;
    const { layout, state, tiles } = this.#map;
    const { infinite, columns, rows } = layout;
    const isInside = holdsCell(state.extent, x, y);
    if (!infinite && !isInside) {
      throw new Error(`Column ${x}, row ${y} is outside the map's ${columns} by ${rows} cells.`);
    }
    const gid = typeof tile === 'object' && tile ? tile.gid : (tile ?? 0);
    check(isGid(gid), 'The tile', 'a tile, a global tile id or null', tile);

    const known = gid & ID_BITS ? tiles.get(gid) : undefined;
    check(!tile || tile === gid || tile === known, 'The tile', "one of this map's", tile);
    const { cells } = this.#data;
    const value = known ? gid | 0 : 0;
    if (cells.get(x, y) === value) return;
    cells.set(x, y, value);
    if (!isInside) state.extent = includeCell({ ...state.extent }, x, y);
  }

  /** The cell at a point in the world. It may lie outside the map. */
  cellAt(point: Readonly<Point>): Point {
    const { x, y } = this.toLocal(point);
    return this.#map.projection.cellAt(x - this.offset.x, y - this.offset.y);
  }

  /** The middle of a cell, in the world. */
  centerOf(cell: Readonly<Point>): Point {
    checkCell(cell);
    const { x, y } = this.#map.projection.center(cell.x, cell.y);
    return this.toWorld({ x: x + this.offset.x, y: y + this.offset.y });
  }

  /**
   * Makes the tiles obstacles in `world`: their collision shapes, or else their whole cells. The
   * `tag` of what a mover meets is the tile. Returns a function that takes the layer out again.
   */
  makeSolid<T extends Rect>(
    world: CollisionWorld<T>,
    options: SolidOptions<Tile> = {},
  ): () => void {
    check(world?.addSource, 'The world', 'a CollisionWorld', world);
    const solids = new TileSolids(this, this.#data, this.#map, options);
    return endWith(this, options.signal, world.addSource(solids));
  }

  /** A grid for `findPath` that follows later edits. By default, every tile is a wall. */
  pathGrid(cost = (tile: Tile | undefined): number => (tile ? Infinity : 1)): TileGrid {
    check(typeof cost === 'function', 'cost', 'a function of a tile', cost);
    return createTileGrid(this, this.#data.cells, this.#map, cost);
  }

  override paint(renderer: Renderer): void {
    super.paint(renderer);
    this.#currentPile().draw(renderer);
  }

  protected override engineChanged(): void {
    this.#pile.clear();
  }

  #currentPile(): LayerPile {
    this.#data.cells.catchUp();
    return this.#pile;
  }

  #redraw(column: number, row: number, gid: number | undefined): void {
    if (gid) this.#drawer.makeRoomFor(this.#map.tiles.get(gid));
    this.#drawer.cellChanged?.(column, row, gid);
    this.#pile.invalidate(this.#drawer.reachOf(column, row));
  }
}

export function checkCell(cell: Readonly<Point>): void {
  check(cell && typeof cell === 'object', 'The cell', 'an object such as { x: 3, y: 5 }', cell);
  const expected = 'a whole number (cellAt converts from pixels)';
  check(isIndex(cell.x), "The cell's x", expected, cell.x);
  check(isIndex(cell.y), "The cell's y", expected, cell.y);
}

function isIndex(value: number): boolean {
  return Number.isInteger(value) && Math.abs(value) <= MAX_MAGNITUDE * 2;
}

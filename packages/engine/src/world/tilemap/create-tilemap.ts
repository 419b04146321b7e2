import type { Size } from '../../core/geometry/index.js';
import type { Frame } from '../../core/graphics/index.js';
import { check } from '../../core/support/check.js';
import { outlineParts } from './collision/outlines.js';
import { CellGrid } from './format/cell-grid.js';
import { Fields } from './format/fields.js';
import { ID_BITS, isGid } from './format/gid.js';
import { checkCellCount } from './format/limits.js';
import type { Layout, MapOrientation, Tile, TileLayerData, Tileset } from './format/model.js';
import { ZERO, plainLayer, plainTile, plainTileset } from './format/plain.js';
import { mergeProperties } from './format/properties.js';
import { readLayout } from './format/read-map.js';
import { TileCatalog, type TileSource } from './format/tile-catalog.js';
import { Tilemap } from './tilemap.js';

/** Global tile ids, row by row from the top. */
type Rows = readonly ArrayLike<number>[];
type Content = Pick<TileLayerData, 'cells' | 'palette'>;

/** The options of `createTilemap`. */
export interface TilemapOptions {
  /** The names of its tile layers, from back to front. Rows fill the first. Default: `['Tiles']`. */
  layers?: readonly string[];
  /** The width of a cell, in pixels. Default: that of the first tile. */
  tileWidth?: number;
  /** The height of a cell, in pixels. Default: that of the first tile. */
  tileHeight?: number;
  /** The shape of its cells. Default: `'orthogonal'`. */
  orientation?: Exclude<MapOrientation, 'oblique'>;
  /** Whether the columns (x) or the rows (y) of a staggered or hexagonal map shift. Default: `'y'`. */
  staggerAxis?: 'x' | 'y';
  /** Which of them shift. Default: `'odd'`. */
  staggerIndex?: 'odd' | 'even';
  /** The length of a hexagon's sides along `staggerAxis`, in pixels. Default: half of a cell. */
  hexSideLength?: number;
}

/**
 * Makes a map from one or more tilesets, or from the frames of a sheet, which become the tileset
 * `'sheet'`. `cells` is a size in cells, or rows of global ids: 0 is empty, and 1 is the first tile.
 */
export function createTilemap(
  tilesets: Tileset | readonly Tileset[] | readonly Frame[],
  cells: Readonly<Size> | Rows,
  options: TilemapOptions = {},
): Tilemap {
  const { layers = ['Tiles'] } = options;
  const areNames = Array.isArray(layers) && layers.every((name) => typeof name === 'string');
  check(areNames && layers.length, 'layers', 'a list of one or more names', layers);
  check(cells && typeof cells === 'object', 'The cells', 'a size or rows of numbers', cells);
  const rows: Rows = Array.isArray(cells) ? cells : [];
  const size = 'width' in cells ? cells : { width: rows[0]?.length ?? 0, height: rows.length };

  const tiles = catalogOf([tilesets].flat());
  const layout = layoutOf(size, firstTile(tiles.sources[0]!).frame, options);
  check(layout.columns && layout.rows, 'The cells', 'at least one column and one row', cells);
  checkCellCount(layout.columns * layout.rows * layers.length);
  return new Tilemap({
    class: '',
    properties: mergeProperties(),
    layout,
    backgroundColor: undefined,
    parallaxOrigin: ZERO,
    tiles,
    layers: layers.map((name, index) => ({
      ...plainLayer(name),
      type: 'tilelayer',
      ...readRows(index ? [] : rows, layout.columns, tiles),
    })),
    outlineParts,
    warn: console.warn,
  });
}

/** Numbers the tiles from 1, whatever their global ids are in the map that they came from. */
function catalogOf(items: readonly (Tileset | Frame)[]): TileCatalog {
  const expected = 'from loadTileset, map.tilesets or loadSpriteSheet';
  check(items.length, 'The tileset', expected, items);
  if (items.every((item) => (item as Frame)?.image)) {
    return new TileCatalog([sheetSource(items as Frame[])]);
  }
  const tiles = new TileCatalog([]);
  for (const item of items as Tileset[]) {
    const source = item?.source;
    check(source?.make, 'The tileset', expected, item);
    const tileset = { ...item, firstGid: tiles.nextGid };
    const make = (id: number): Tile | undefined => {
      const tile = source.make(id);
      return tile && { ...tile, tileset, gid: tileset.firstGid + id };
    };
    tiles.add({ ...source, tileset, make });
  }
  return tiles;
}

function sheetSource(frames: readonly Frame[]): TileSource {
  const tileset = plainTileset('sheet', 1, Math.max(frames[0]!.width, frames[0]!.height));
  const make = (id: number): Tile | undefined => frames[id] && plainTile(tileset, id, frames[id]);
  return { tileset, url: '', size: frames.length, make };
}

/** The ids of an image collection need not start at 0. */
function firstTile(source: TileSource): Tile {
  for (let id = 0; id < source.size; id++) {
    const tile = source.make(id);
    if (tile) return tile;
  }
  throw new Error(`Tileset "${source.tileset.name}" has no tiles.`);
}

function layoutOf({ width, height }: Size, tile: Size, options: TilemapOptions): Layout {
  const { tileWidth = tile.width, tileHeight = tile.height, staggerAxis } = options;
  const values = {
    width,
    height,
    tilewidth: tileWidth,
    tileheight: tileHeight,
    orientation: options.orientation,
    staggeraxis: staggerAxis,
    staggerindex: options.staggerIndex,
    hexsidelength: options.hexSideLength ?? (staggerAxis === 'x' ? tileWidth : tileHeight) >> 1,
  };
  return readLayout(new Fields(values, '', 'The options'));
}

function readRows(rows: Rows, width: number, tiles: TileCatalog): Content {
  const cells = new CellGrid();
  const palette = new Set<Tile>();
  const gids = new Int32Array(rows.length ? width : 0);
  rows.forEach((row, y) => {
    check(row?.length === width, `Row ${y}`, `${width} numbers long, as the first is`, row);
    for (let x = 0; x < width; x++) {
      const gid = row[x]!;
      try {
        check(isGid(gid) && gid !== -1, 'it', 'a global tile id, or 0 for none', gid);
        gids[x] = gid & ID_BITS ? gid : 0;
        if (gids[x]) palette.add(tiles.get(gid));
      } catch (cause) {
        throw new Error(`Column ${x}, row ${y}: ${(cause as Error).message}`, { cause });
      }
    }
    cells.write({ x: 0, y, width, height: 1 }, gids);
  });
  return { cells, palette };
}

import { clamp, type Point } from '../../core/geometry/index.js';
import type { Tile } from '../tilemap/index.js';
import { CellGrid, FLIP_X, FLIP_Y } from '../tilemap/seams.js';
import type { Fields, LayerBase, TileCatalog, TileLayerData } from '../tilemap/seams.js';
import { defined, readNumbers, readPair, tileIdAt, type Project } from './definitions.js';
import { StampDrawer, type Stamp } from './stamp-drawer.js';

type Content = Pick<TileLayerData, 'cells' | 'palette'>;

/**
 * Reads a Tiles, AutoLayer or IntGrid layer. The cells of an IntGrid hold its values, whatever is
 * drawn on them. Any other cell holds the top one of the tiles that are drawn there.
 */
export function readTiles(
  layer: Fields,
  project: Project,
  tiles: TileCatalog,
): Omit<TileLayerData, keyof LayerBase> {
  const kind = defined(project.layers, layer, 'layerDefUid');
  const stamps = readStamps(layer, project, tiles);
  const isIntGrid = layer.text('__type') === 'IntGrid';
  const pivot = { x: kind.fields.number('tilePivotX', 0), y: kind.fields.number('tilePivotY', 0) };
  return {
    type: 'tilelayer',
    ...(isIntGrid ? readValues(layer, kind.firstGid, tiles) : topTiles(stamps, tiles)),
    createDrawer: (data, map) => new StampDrawer(data, map, stamps, pivot),
  };
}

function readStamps(layer: Fields, project: Project, tiles: TileCatalog): Stamp[] {
  const entries = [...layer.list('autoLayerTiles'), ...layer.list('gridTiles')];
  if (!entries.length) return [];
  const sheet = defined(project.sheets, layer, '__tilesetDefUid');
  const name = `layer "${layer.text('__identifier')}"`;
  if (!sheet.path) project.warn(`${name} is not drawn: tileset "${sheet.name}" has no image file.`);

  const size = layer.integer('__gridSize');
  const last = { x: layer.integer('__cWid', 0, 1) - 1, y: layer.integer('__cHei', 0, 1) - 1 };
  const nearest = (position: Point, axis: 'x' | 'y'): number =>
    clamp(Math.round(position[axis] / size), 0, last[axis]);
  return entries.flatMap((entry) => {
    const id = tileIdAt(sheet, readPair(entry, 'src'));
    if (id === undefined) {
      // LDtk keeps such tiles when a tileset's image shrinks.
      project.warn(`${name} has tiles from outside tileset "${sheet.name}". They are left out.`);
      return [];
    }
    const position = readPair(entry, 'px');
    const flips = entry.integer('f', 0);
    return {
      ...position,
      column: nearest(position, 'x'),
      row: nearest(position, 'y'),
      gid: tiles.get(sheet.firstGid + id).gid | (flips & 1 ? FLIP_X : 0) | (flips & 2 ? FLIP_Y : 0),
      alpha: clamp(entry.number('a', 1), 0, 1),
    };
  });
}

function topTiles(stamps: readonly Stamp[], tiles: TileCatalog): Content {
  const cells = new CellGrid();
  for (const { column, row, gid } of stamps) cells.set(column, row, gid);
  return { cells, palette: new Set(stamps.map(({ gid }) => tiles.get(gid))) };
}

function readValues(layer: Fields, firstGid: number, tiles: TileCatalog): Content {
  const width = layer.integer('__cWid');
  const height = layer.integer('__cHei');
  const values = readNumbers(layer, 'intGridCsv', width * height);
  const source = tiles.sources.find(({ tileset }) => tileset.firstGid === firstGid)!;
  const palette = new Set<Tile>();
  const gids = values.map((value, index) => {
    if (!value) return 0;
    const tile = source.make(value);
    if (!tile) {
      const place = `column ${index % width}, row ${Math.floor(index / width)}`;
      throw new Error(`${place}: the layer has no value ${value}`);
    }
    palette.add(tile);
    return tile.gid;
  });
  const cells = new CellGrid();
  if (gids.length) cells.write({ x: 0, y: 0, width, height }, gids);
  return { cells, palette };
}

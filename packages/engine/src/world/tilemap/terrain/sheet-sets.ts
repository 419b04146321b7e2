import { check } from '../../../core/support/check.js';
import { unknownName } from '../../../core/support/nearest-names.js';
import type { TileCatalog, TileSource } from '../format/tile-catalog.js';
import { TerrainSet, WAYS, type Colors } from './terrain-set.js';

/** Where a terrain's tiles are in a sheet that has no terrain set. */
export interface TerrainSheet {
  /**
   * `'edges'` or `'corners'`, of 4 by 4 tiles, or `'blob'`, of 12 by 4. Or rows of your own, which
   * give for each tile the sum of where the terrain is: 1 for the top edge, 2 for the top right
   * corner, and so on clockwise to 128. -1 skips a tile.
   */
  layout: 'edges' | 'corners' | 'blob' | readonly (readonly number[])[];
  /** The id of the layout's top left tile. Default 0. */
  first?: number;
  /** The name of the tileset. Default: the map's first. */
  tileset?: string;
}

const EDGE_BITS = 0b01010101;
const LAYOUTS = {
  edges: [
    [16, 20, 84, 80],
    [17, 21, 85, 81],
    [1, 5, 69, 65],
    [0, 4, 68, 64],
  ],
  corners: [
    [32, 10, 168, 40],
    [136, 42, 170, 162],
    [2, 130, 138, 160],
    [-1, 8, 34, 128],
  ],
  blob: [
    [16, 20, 84, 80, 213, 92, 116, 87, 28, 125, 124, 112],
    [17, 21, 85, 81, 29, 127, 253, 113, 31, 119, -1, 245],
    [1, 5, 69, 65, 23, 223, 247, 209, 95, 255, 221, 241],
    [0, 4, 68, 64, 117, 71, 197, 93, 7, 199, 215, 193],
  ],
};

export function readSheetTerrain(tiles: TileCatalog, sheet: TerrainSheet): TerrainSet {
  const { layout, first = 0, tileset } = sheet;
  const rows = typeof layout === 'string' ? LAYOUTS[layout] : layout;
  const isValid = Array.isArray(rows) && rows.every(isRow) && rows.flat().some((mask) => mask > 0);
  check(isValid, 'layout', "'edges', 'corners', 'blob', or rows of numbers from -1 to 255", layout);
  check(Number.isInteger(first) && first >= 0, 'first', 'a whole number, 0 or more', first);
  const names = tiles.sources.map((source) => source.tileset.name);
  const source = tiles.sources[tileset === undefined ? 0 : names.indexOf(tileset)];
  if (!source) throw unknownName('tileset', String(tileset), new Set(names));

  const width = Math.max(...rows.map((row) => row.length));
  const columns = columnsOf(source) ?? width;
  const colors = new Map<number, Colors>();
  rows.forEach((row: number[], y) =>
    row.forEach((mask, x) => {
      if (mask < 0) return;
      const tile = (first % columns) + x < columns && source.make(first + y * columns + x);
      if (!tile) {
        const size = `${width} by ${rows.length} tiles`;
        throw new Error(`Tileset "${source.tileset.name}" has no ${size} from tile ${first} on.`);
      }
      colors.set(
        tile.gid,
        WAYS.map((_, slot) => (mask >> slot) & 1),
      );
    }),
  );
  const bits = rows.flat().reduce((all, mask) => all | Math.max(0, mask), 0);
  const type = !(bits & EDGE_BITS) ? 'corner' : bits & ~EDGE_BITS ? 'mixed' : 'edge';
  const choices = [...colors.keys()].map((gid) => ({ gid, probability: 1 }));
  return new TerrainSet(type, 1, colors, choices);
}

function isRow(row: unknown): boolean {
  return (
    Array.isArray(row) && row.every((mask) => Number.isInteger(mask) && mask >= -1 && mask < 256)
  );
}

/** Undefined if its tiles lie in one row, or each in an image of its own. */
function columnsOf(source: TileSource): number | undefined {
  const top = source.make(0)?.frame.source.y;
  for (let id = 1; id < source.size; id++) if (source.make(id)?.frame.source.y !== top) return id;
  return undefined;
}

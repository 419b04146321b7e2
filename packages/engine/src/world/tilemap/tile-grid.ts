import type { Point } from '../../core/geometry/index.js';
import type { PathGrid, Stagger } from '../path/index.js';
import type { CellGrid } from './format/cell-grid.js';
import type { Tile } from './format/model.js';
import type { MapContext } from './map-context.js';

/** A layer as `findPath` sees it. Its cells count from 0, even where an infinite map's do not. */
export interface TileGrid extends PathGrid {
  /** The cost of the cheapest cell that it has now. */
  readonly minCost: number;
  /** The grid's cell at a point in the world. */
  cellAt(point: Readonly<Point>): Point;
  /** The middle of one of the grid's cells, in the world. */
  centerOf(cell: Readonly<Point>): Point;
}

export function createTileGrid(
  layer: Pick<TileGrid, 'cellAt' | 'centerOf'>,
  cells: CellGrid,
  map: MapContext,
  cost: (tile: Tile | undefined) => number,
): TileGrid {
  const { extent, tiles } = map;
  const costOf = (gid: number): number => cost(gid ? tiles.get(gid) : undefined);
  const grid: TileGrid = {
    width: extent.width,
    height: extent.height,
    stagger: staggerOf(map),
    cost: (x, y) => costOf(cells.get(x + extent.x, y + extent.y)),
    get minCost() {
      let least = Infinity;
      for (const id of cells.idsIn(extent)) least = Math.min(least, costOf(id));
      // A cost that makes no sense is left to the search, whose error names the cell.
      return least > 0 && least < Infinity ? least : 0;
    },
    cellAt(point) {
      const { x, y } = layer.cellAt(point);
      return { x: x - extent.x, y: y - extent.y };
    },
    centerOf: ({ x, y }) => layer.centerOf({ x: x + extent.x, y: y + extent.y }),
  };
  // A copy such as `{ ...grid, cost }` must not keep a figure that no longer holds.
  return Object.defineProperty(grid, 'minCost', { enumerable: false });
}

function staggerOf({ layout, extent }: MapContext): Stagger | undefined {
  const { orientation, hexSideLength, staggerAxis: axis, staggerIndex } = layout;
  if (orientation !== 'hexagonal' && orientation !== 'staggered') return undefined;
  const isOdd = (staggerIndex === 'odd') === (extent[axis] % 2 === 0);
  return { shape: hexSideLength ? 'hexagon' : 'diamond', axis, index: isOdd ? 'odd' : 'even' };
}

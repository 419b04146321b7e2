import type { Point } from '../../core/geometry/index.js';
import type { PathGrid, Stagger } from '../path/index.js';
import type { Tile } from './format/model.js';
import type { LayerCells } from './layer-cells.js';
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
  cells: LayerCells,
  map: MapContext,
  cost: (tile: Tile | undefined) => number,
): TileGrid {
  const { state, tiles } = map;
  const costOf = (gid: number): number => cost(gid ? tiles.get(gid) : undefined);
  const grid: TileGrid = {
    get width() {
      return state.extent.width;
    },
    get height() {
      return state.extent.height;
    },
    stagger: staggerOf(map),
    cost: (x, y) => costOf(cells.get(x + state.extent.x, y + state.extent.y)),
    get minCost() {
      let least = Infinity;
      for (const id of cells.idsIn(state.extent)) least = Math.min(least, costOf(id));
      // A cost that makes no sense is left to the search, whose error names the cell.
      return least > 0 && least < Infinity ? least : 0;
    },
    cellAt(point) {
      const { x, y } = layer.cellAt(point);
      return { x: x - state.extent.x, y: y - state.extent.y };
    },
    centerOf: ({ x, y }) => layer.centerOf({ x: x + state.extent.x, y: y + state.extent.y }),
  };
  // A copy such as `{ ...grid, cost }` must not keep a figure that no longer holds.
  return Object.defineProperty(grid, 'minCost', { enumerable: false });
}

/** An infinite map starts at an even column and row, so counting from 0 shifts the same lines. */
function staggerOf({ layout }: MapContext): Stagger | undefined {
  const { orientation, hexSideLength, staggerAxis: axis, staggerIndex: index } = layout;
  if (orientation !== 'hexagonal' && orientation !== 'staggered') return undefined;
  return { shape: hexSideLength ? 'hexagon' : 'diamond', axis, index };
}

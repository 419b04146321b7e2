import type { Point, Rect } from '../../core/geometry/index.js';
import type { CellGrid } from './format/cell-grid.js';
import type { Tile } from './format/model.js';
import { drawnOffset } from './format/tile-scale.js';
import type { MapContext } from './map-context.js';
import type { Edges, Projection } from './projection/index.js';

/** Sets `out` to where a tile is drawn, measured from the top left of its cell's box. */
export function tileSlot(tile: Tile, { layout, projection }: MapContext, out: Rect): Rect {
  out.width = tile.tileset.fitsGrid ? layout.tileWidth : tile.frame.width;
  out.height = tile.tileset.fitsGrid ? layout.tileHeight : tile.frame.height;
  drawnOffset(tile, out);
  out.y += projection.height - out.height;
  return out;
}

/** Finds the cells whose content, which can be far larger than a cell, may touch an area. */
export class CellSearch {
  readonly #projection: Projection;
  readonly #cells: Pick<CellGrid, 'used'>;
  readonly #offset: Point;
  /** How far content reaches, from the top left of its cell's box. */
  readonly #reach: Edges = { left: 0, top: 0, right: 0, bottom: 0 };
  readonly #edges: Edges = { left: 0, top: 0, right: 0, bottom: 0 };

  constructor(projection: Projection, cells: Pick<CellGrid, 'used'>, offset: Point) {
    this.#projection = projection;
    this.#cells = cells;
    this.#offset = offset;
  }

  /** Allows for content that covers `box`, measured from the top left of its cell's box. */
  include({ x, y, width, height }: Readonly<Rect>): void {
    const reach = this.#reach;
    reach.left = Math.min(reach.left, x);
    reach.top = Math.min(reach.top, y);
    reach.right = Math.max(reach.right, x + width);
    reach.bottom = Math.max(reach.bottom, y + height);
  }

  /** Sets `out` to all that the content of a cell may cover. */
  reachOf(column: number, row: number, out: Rect): Rect {
    const { left, top, right, bottom } = this.#reach;
    out.x = this.#projection.left(column, row) + this.#offset.x + left;
    out.y = this.#projection.top(column, row) + this.#offset.y + top;
    out.width = right - left;
    out.height = bottom - top;
    return out;
  }

  /** Visits the cells back to front. Some may be empty, or just outside the area. */
  visit(area: Readonly<Rect>, visitor: (column: number, row: number) => void): void {
    const reach = this.#reach;
    const edges = this.#edges;
    edges.left = area.x - this.#offset.x - reach.right;
    edges.top = area.y - this.#offset.y - reach.bottom;
    edges.right = area.x - this.#offset.x + area.width - reach.left;
    edges.bottom = area.y - this.#offset.y + area.height - reach.top;
    this.#projection.walk(edges, this.#cells.used, visitor);
  }
}

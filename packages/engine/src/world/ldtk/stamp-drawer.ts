// In LDtk a layer's picture is a list of stamps, from back to front. A cell may have any number of
// them, and each may be translucent or lie off the grid.

import type { Point, Rect } from '../../core/geometry/index.js';
import { visibleArea } from '../../drawing/offscreen/index.js';
import type { Renderer } from '../../core/graphics/index.js';
import {
  CellDrawer,
  CellSearch,
  FLIP_X,
  FLIP_Y,
  type MapContext,
  type TileLayerData,
} from '../tilemap/seams.js';

/** One tile on a layer. `x` and `y` are the corner of the grid square that it is drawn for. */
export interface Stamp extends Point {
  /** The cell that it is nearest to, and is erased with. */
  readonly column: number;
  readonly row: number;
  /** Its tile's global id, with its flips. */
  readonly gid: number;
  readonly alpha: number;
}

/** A stamp with the box that it covers. */
interface Placed extends Rect {
  readonly stamp: Stamp;
  readonly order: number;
}

export class StampDrawer extends CellDrawer {
  readonly #layer: TileLayerData;
  readonly #map: MapContext;
  readonly #pivot: Point;
  readonly #byCell = new Map<number, Placed[]>();
  readonly #search: CellSearch;
  #count = 0;
  /** True once a stamp reaches into another cell, so that the order between cells matters. */
  #mayOverlap = false;
  // Working space for one call.
  readonly #inView: Placed[] = [];
  readonly #area: Rect = { x: 0, y: 0, width: 0, height: 0 };

  /** `pivot` places a tile in a cell of another size, as shares of both from their top left. */
  constructor(layer: TileLayerData, map: MapContext, stamps: readonly Stamp[], pivot: Point) {
    super(layer, map);
    this.#layer = layer;
    this.#map = map;
    this.#pivot = pivot;
    this.#search = new CellSearch(map.projection, { used: map.extent }, layer.offset);
    for (const stamp of stamps) this.#add(stamp);
  }

  override draw(renderer: Renderer): void {
    if (!this.#byCell.size) return;
    const inView = this.#inView;
    this.#search.visit(visibleArea(renderer, this.#area), this.#gather);
    if (this.#mayOverlap) inView.sort(byOrder);

    const { state } = renderer;
    const { alpha } = state;
    for (let i = 0; i < inView.length; i++) {
      const { gid, alpha: own } = inView[i]!.stamp;
      const { frame } = this.#map.tiles.get(gid);
      state.alpha = alpha * own;
      renderer.drawFrame(frame, inView[i]!, (gid & FLIP_X) !== 0, (gid & FLIP_Y) !== 0);
    }
    state.alpha = alpha;
    inView.length = 0;
  }

  /** The cell's new tile takes the place of all its stamps. */
  cellChanged(column: number, row: number): void {
    const size = this.#map.layout.tileWidth;
    const gid = this.#layer.cells.get(column, row);
    this.#byCell.delete(this.#keyOf(column, row));
    if (gid) this.#add({ x: column * size, y: row * size, column, row, gid, alpha: 1 });
  }

  override reachOf(column: number, row: number): Readonly<Rect> {
    return this.#search.reachOf(column, row, this.#area);
  }

  #add(stamp: Stamp): void {
    const { column, row, gid } = stamp;
    const { offset } = this.#layer;
    const size = this.#map.layout.tileWidth;
    const { width, height } = this.#map.tiles.get(gid).frame;
    // A flip mirrors the tile about its cell.
    const x = stamp.x + (size - width) * (gid & FLIP_X ? 1 - this.#pivot.x : this.#pivot.x);
    const y = stamp.y + (size - height) * (gid & FLIP_Y ? 1 - this.#pivot.y : this.#pivot.y);
    const inCell = { x: x - column * size, y: y - row * size, width, height };
    this.#search.include(inCell);
    this.#mayOverlap ||= inCell.x !== 0 || inCell.y !== 0 || width > size;

    const placed = { x: x + offset.x, y: y + offset.y, width, height, stamp, order: this.#count++ };
    const key = this.#keyOf(column, row);
    if (this.#byCell.has(key)) this.#byCell.get(key)!.push(placed);
    else this.#byCell.set(key, [placed]);
  }

  readonly #gather = (column: number, row: number): void => {
    const pile = this.#byCell.get(this.#keyOf(column, row));
    if (pile) for (let i = 0; i < pile.length; i++) this.#inView.push(pile[i]!);
  };

  #keyOf(column: number, row: number): number {
    return row * this.#map.extent.width + column;
  }
}

function byOrder(a: Placed, b: Placed): number {
  return a.order - b.order;
}

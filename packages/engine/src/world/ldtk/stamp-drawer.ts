// In LDtk a layer's picture is a list of stamps, from back to front. A cell may have any number of
// them, and each may be translucent or lie off the grid.

import { clamp, type Point, type Rect } from '../../core/geometry/index.js';
import { visibleArea } from '../../drawing/offscreen/index.js';
import type { Frame, Renderer } from '../../core/graphics/index.js';
import {
  CellDrawer,
  CellSearch,
  FLIP_X,
  FLIP_Y,
  type LiveLayer,
  type MapContext,
} from '../tilemap/seams.js';
import { cutFrame } from '../../files/assets/seams.js';

/** One tile on a layer. `x` and `y` are the corner of the grid square that it is drawn for. */
export interface Stamp extends Point {
  /** The cell that it is nearest to, and is erased with. */
  readonly column: number;
  readonly row: number;
  /** Its tile's global id, with its flips. */
  readonly gid: number;
  readonly alpha: number;
}

/** The part of a stamp that lies within the level, and the box that it covers. */
interface Placed extends Rect {
  readonly stamp: Stamp;
  readonly frame: Frame;
  readonly order: number;
}

export class StampDrawer extends CellDrawer {
  readonly #layer: LiveLayer;
  readonly #map: MapContext;
  readonly #pivot: Point;
  /** By cell: the file's stamps, and what is drawn instead where the game has set a tile. */
  readonly #loaded = new Map<number, Placed[]>();
  readonly #edited = new Map<number, Placed[]>();
  readonly #search: CellSearch;
  readonly #stampCount: number;
  /** True once a stamp reaches into another cell, so that the order between cells matters. */
  #mayOverlap = false;
  // Working space for one call.
  readonly #inView: Placed[] = [];
  readonly #area: Rect = { x: 0, y: 0, width: 0, height: 0 };

  /** `pivot` places a tile in a cell of another size, as shares of both from their top left. */
  constructor(layer: LiveLayer, map: MapContext, stamps: readonly Stamp[], pivot: Point) {
    super(layer, map);
    this.#layer = layer;
    this.#map = map;
    this.#pivot = pivot;
    this.#search = new CellSearch(map.projection, { used: map.state.extent }, layer.offset);
    this.#stampCount = stamps.length;
    stamps.forEach((stamp, order) => {
      const key = this.#keyOf(stamp.column, stamp.row);
      if (!this.#loaded.has(key)) this.#loaded.set(key, []);
      this.#loaded.get(key)!.push(this.#place(stamp, order));
    });
  }

  override draw(renderer: Renderer): void {
    if (!this.#loaded.size && !this.#edited.size) return;
    const inView = this.#inView;
    this.#search.visit(visibleArea(renderer, this.#area), this.#gather);
    if (this.#mayOverlap) inView.sort(byOrder);

    const { state } = renderer;
    const { alpha } = state;
    for (let i = 0; i < inView.length; i++) {
      const { stamp, frame, width, height } = inView[i]!;
      if (!width || !height) continue;
      const { gid, alpha: own } = stamp;
      state.alpha = alpha * own;
      renderer.drawFrame(frame, inView[i]!, (gid & FLIP_X) !== 0, (gid & FLIP_Y) !== 0);
    }
    state.alpha = alpha;
    inView.length = 0;
  }

  /** The cell's new tile takes the place of all its stamps. */
  cellChanged(column: number, row: number, gid: number | undefined): void {
    const size = this.#map.layout.tileWidth;
    const key = this.#keyOf(column, row);
    if (gid === undefined) return void this.#edited.delete(key);
    const stamp = { x: column * size, y: row * size, column, row, gid, alpha: 1 };
    this.#edited.set(key, gid ? [this.#place(stamp, this.#stampCount + key)] : []);
  }

  override reachOf(column: number, row: number): Readonly<Rect> {
    return this.#search.reachOf(column, row, this.#area);
  }

  #place(stamp: Stamp, order: number): Placed {
    const { column, row, gid } = stamp;
    const { offset } = this.#layer;
    const size = this.#map.layout.tileWidth;
    const { frame } = this.#map.tiles.get(gid);
    const { width, height } = frame;
    // A flip mirrors the tile about its cell.
    const x = stamp.x + (size - width) * (gid & FLIP_X ? 1 - this.#pivot.x : this.#pivot.x);
    const y = stamp.y + (size - height) * (gid & FLIP_Y ? 1 - this.#pivot.y : this.#pivot.y);
    const inCell = { x: x - column * size, y: y - row * size, width, height };
    this.#search.include(inCell);
    this.#mayOverlap ||= inCell.x !== 0 || inCell.y !== 0 || width > size;

    const whole = { x: x + offset.x, y: y + offset.y, width, height, stamp, frame, order };
    return cropped(whole, this.#map.bounds!);
  }

  readonly #gather = (column: number, row: number): void => {
    const key = this.#keyOf(column, row);
    const pile = this.#edited.get(key) ?? this.#loaded.get(key);
    if (pile) for (let i = 0; i < pile.length; i++) this.#inView.push(pile[i]!);
  };

  #keyOf(column: number, row: number): number {
    return row * this.#map.layout.columns + column;
  }
}

/** As in the editor, what sticks out of the level is cut off. */
function cropped(whole: Placed, level: Readonly<Rect>): Placed {
  const left = clamp(-whole.x, 0, whole.width);
  const top = clamp(-whole.y, 0, whole.height);
  const right = clamp(whole.x + whole.width - level.width, 0, whole.width - left);
  const bottom = clamp(whole.y + whole.height - level.height, 0, whole.height - top);
  if (!left && !top && !right && !bottom) return whole;
  const { stamp, frame } = whole;
  const size = { width: whole.width - left - right, height: whole.height - top - bottom };
  const x = stamp.gid & FLIP_X ? right : left;
  const y = stamp.gid & FLIP_Y ? bottom : top;
  const part = cutFrame(frame, { x, y, ...size });
  return { ...whole, ...size, x: whole.x + left, y: whole.y + top, frame: part };
}

function byOrder(a: Placed, b: Placed): number {
  return a.order - b.order;
}

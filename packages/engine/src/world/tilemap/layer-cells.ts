import type { Rect } from '../../core/geometry/index.js';
import { editAt, rootShift, visitChanges, withEdit, type Edits } from './edits.js';
import { includeCell, type CellGrid } from './format/cell-grid.js';
import { ID_BITS } from './format/gid.js';
import type { Tile, TileLayerData } from './format/model.js';
import type { MapContext } from './map-context.js';

/** What keeps the edits, in a field that may be set to any value that it has had. */
interface Owner {
  '#edits': Edits;
}

/** Told of a cell that has changed. It has no `gid` if it is as it was loaded again. */
type Listener = (column: number, row: number, gid: number | undefined) => void;

/** How many cells of an area hold each id. */
interface Census {
  readonly area: Readonly<Rect>;
  readonly counts: Map<number, number>;
}

/** A layer's cells as they are now: those that were loaded, which clones share, under its edits. */
export class LayerCells {
  /** The columns and rows that have held tiles, as of `catchUp`. */
  readonly used: Rect;
  /** The tiles that it has held, as of `catchUp`. */
  readonly palette: Set<Tile>;

  readonly #owner: Owner;
  readonly #loaded: CellGrid;
  readonly #map: MapContext;
  readonly #onChange: Listener;
  readonly #shift: number;
  /** The edits that `catchUp` last saw. */
  #seen: Edits;
  /** Taken when first asked for, and then kept up. */
  #census: Census | undefined;

  constructor(owner: Owner, data: TileLayerData, map: MapContext, onChange: Listener) {
    const { infinite, columns, rows } = map.layout;
    this.used = { ...data.cells.used };
    this.palette = new Set(data.palette);
    this.#owner = owner;
    this.#loaded = data.cells;
    this.#map = map;
    this.#onChange = onChange;
    this.#shift = rootShift(infinite ? -1 : Math.max(columns, rows) - 1);
  }

  /** The id with its flips, as a signed integer; 0 for an empty cell. */
  get(column: number, row: number): number {
    const edits = this.#owner['#edits'];
    return (edits && editAt(edits, this.#shift, column, row)) ?? this.#loaded.get(column, row);
  }

  set(column: number, row: number, gid: number): void {
    this.#owner['#edits'] = withEdit(this.#owner['#edits'], this.#shift, column, row, gid);
  }

  /** Brings all that is made from the cells up to date, whether they were set or put back. */
  catchUp(): void {
    const edits = this.#owner['#edits'];
    if (edits === this.#seen) return;
    visitChanges(this.#seen, edits, this.#shift, this.#noteChange);
    this.#seen = edits;
  }

  /** Each id that a cell of `area` holds, without its flips. 0 is among them if a cell is empty. */
  idsIn(area: Readonly<Rect>): Iterable<number> {
    this.catchUp();
    if (this.#census?.area !== area) {
      this.#census = { area, counts: new Map([[0, area.width * area.height]]) };
      this.#loaded.forEach((column, row, gid) => this.#recount(column, row, 0, gid));
      visitChanges(undefined, this.#seen, this.#shift, this.#recount);
    }
    return this.#census.counts.keys();
  }

  readonly #noteChange = (column: number, row: number, before?: number, after?: number): void => {
    if (after) {
      includeCell(this.used, column, row);
      this.palette.add(this.#map.tiles.get(after));
    }
    if (this.#census) this.#recount(column, row, before, after);
    this.#onChange(column, row, after);
  };

  readonly #recount = (column: number, row: number, before?: number, after?: number): void => {
    const { area, counts } = this.#census!;
    if (!holdsCell(area, column, row)) return;
    tally(counts, before ?? this.#loaded.get(column, row), -1);
    tally(counts, after ?? this.#loaded.get(column, row), 1);
  };
}

export function holdsCell(area: Readonly<Rect>, column: number, row: number): boolean {
  const { x, y, width, height } = area;
  return column >= x && row >= y && column < x + width && row < y + height;
}

function tally(counts: Map<number, number>, gid: number, change: number): void {
  const id = gid & ID_BITS;
  const count = (counts.get(id) ?? 0) + change;
  if (count) counts.set(id, count);
  else counts.delete(id);
}

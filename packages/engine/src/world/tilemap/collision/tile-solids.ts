import type { BoxSource, StaticBox } from '../../collision/index.js';
import type { Entity } from '../../../core/index.js';
import type { Point, Rect } from '../../../core/geometry/index.js';
import { CellSearch, tileSlot } from '../cell-search.js';
import type { Tile, TileLayerData } from '../format/model.js';
import type { MapContext } from '../map-context.js';
import {
  exactPartsOf,
  shapeBox,
  shapeWarning,
  tileParts,
  toStaticBox,
  type Part,
  type SolidOptions,
} from './parts.js';

const ZERO: Readonly<Point> = { x: 0, y: 0 };
const ONE: Readonly<Point> = { x: 1, y: 1 };
/** The three bits of a cell that flip a tile on an orthogonal map start here. */
const FLIP_SHIFT = 29;

/** The boxes of a tile layer, read from its cells when asked for, so that edits count at once. */
export class TileSolids implements BoxSource {
  readonly #layer: Entity;
  readonly #data: TileLayerData;
  readonly #map: MapContext;
  readonly #options: SolidOptions<Tile>;
  readonly #search: CellSearch;
  /** For each tile and each of its eight flips, the boxes within a cell. */
  readonly #boxes = new Map<Tile, (StaticBox & Part)[][]>();

  // The query in progress.
  readonly #origin: Point = { x: 0, y: 0 };
  readonly #scale: Point = { x: 1, y: 1 };
  readonly #area: Rect = { x: 0, y: 0, width: 0, height: 0 };
  readonly #found: StaticBox = {
    ...this.#area,
    oneWay: false,
    trigger: false,
    tag: undefined,
    shape: undefined,
  };
  #report: ((box: Readonly<StaticBox>) => void) | undefined;

  constructor(layer: Entity, data: TileLayerData, map: MapContext, options: SolidOptions<Tile>) {
    this.#layer = layer;
    this.#data = data;
    this.#map = map;
    this.#options = options;
    this.#search = new CellSearch(map.projection, data.cells, data.offset);
    this.#learnTiles();
  }

  boxesIn(area: Readonly<Rect>, report: (box: Readonly<StaticBox>) => void): void {
    if (this.#boxes.size < this.#data.palette.size) this.#learnTiles();
    const origin = this.#layer.toWorld(ZERO, this.#origin);
    const scale = this.#layer.toWorld(ONE, this.#scale);
    scale.x -= origin.x;
    scale.y -= origin.y;
    const local = this.#area;
    local.width = area.width / Math.abs(scale.x);
    local.height = area.height / Math.abs(scale.y);
    local.x = (area.x - origin.x) / scale.x - (scale.x < 0 ? local.width : 0);
    local.y = (area.y - origin.y) / scale.y - (scale.y < 0 ? local.height : 0);
    this.#report = report;
    this.#search.visit(local, this.#reportCell);
  }

  readonly #reportCell = (column: number, row: number): void => {
    const { cells, offset } = this.#data;
    const gid = cells.get(column, row);
    if (!gid) return;
    const { tiles, layout } = this.#map;
    const boxes = this.#boxes.get(tiles.get(gid))![gid >>> FLIP_SHIFT]!;
    const scale = this.#scale;
    const found = this.#found;
    for (let i = 0; i < boxes.length; i++) {
      const box = boxes[i]!;
      const x = column * layout.tileWidth + offset.x + box.x + (scale.x < 0 ? box.width : 0);
      const y = row * layout.tileHeight + offset.y + box.y + (scale.y < 0 ? box.height : 0);
      found.x = this.#origin.x + x * scale.x;
      found.y = this.#origin.y + y * scale.y;
      found.width = box.width * Math.abs(scale.x);
      found.height = box.height * Math.abs(scale.y);
      found.oneWay = box.oneWay;
      found.trigger = box.trigger;
      found.tag = box.tag;
      found.shape = box.shapeAt?.(scale);
      this.#report!(found);
    }
  };

  #learnTiles(): void {
    for (const tile of this.#data.palette) {
      if (this.#boxes.has(tile)) continue;
      const isSolid = this.#options.filter?.(tile) ?? true;
      const flips = Array.from({ length: 8 }, (_, flip) =>
        isSolid ? this.#boxesOf(tile, flip << FLIP_SHIFT) : [],
      );
      for (const box of flips.flat()) this.#search.include(box);
      this.#boxes.set(tile, flips);
    }
  }

  #boxesOf(tile: Tile, flips: number): StaticBox[] {
    const map = this.#map;
    const cell = { ...ZERO, width: map.layout.tileWidth, height: map.layout.tileHeight };
    const warn = shapeWarning(`tile ${tile.id} of tileset "${tile.tileset.name}"`, map);
    const toParts = exactPartsOf(this.#options) ?? ((shape) => [shapeBox(shape, warn)]);
    const parts = tileParts(tile, flips, tileSlot(tile, map, { ...cell }), toParts);
    return (parts.length ? parts : [cell]).map((part) =>
      toStaticBox(part, tile, this.#data.properties, this.#options),
    );
  }
}

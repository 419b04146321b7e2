import type { BoxSource, StaticBox } from '../../collision/index.js';
import type { Entity } from '../../../core/index.js';
import type { Rect } from '../../../core/geometry/index.js';
import { CellSearch, tileSlot } from '../cell-search.js';
import { boundsOf } from '../format/bounds-of.js';
import type { LiveLayer, Tile } from '../format/model.js';
import type { MapContext } from '../map-context.js';
import { tileFigures } from './figures.js';
import { LayerSpace } from './layer-space.js';
import { solidOf, type Solid, type SolidOptions } from './parts.js';

/** The four bits of a cell that flip and turn its tile start here. */
const FLIP_SHIFT = 28;

/** The boxes of a tile layer, read from its cells when asked for, so that edits count at once. */
export class TileSolids implements BoxSource {
  readonly #space: LayerSpace;
  readonly #data: LiveLayer;
  readonly #map: MapContext;
  readonly #options: SolidOptions<Tile>;
  readonly #search: CellSearch;
  /** For each tile and each of its flips, what collides, from the top left of the cell's box. */
  readonly #solids = new Map<Tile, Solid[][]>();
  /** The same by global id, turned and scaled as the layer is. Each is made when first met. */
  readonly #boxes = new Map<number, StaticBox[]>();

  // The query in progress.
  readonly #area: Rect = { x: 0, y: 0, width: 0, height: 0 };
  #report: ((box: Readonly<StaticBox>) => void) | undefined;

  constructor(layer: Entity, data: LiveLayer, map: MapContext, options: SolidOptions<Tile>) {
    this.#space = new LayerSpace(layer, map);
    this.#data = data;
    this.#map = map;
    this.#options = options;
    this.#search = new CellSearch(map.projection, data.cells, data.offset);
    this.#learnTiles();
  }

  boxesIn(area: Readonly<Rect>, report: (box: Readonly<StaticBox>) => void): void {
    const space = this.#space;
    this.#data.cells.catchUp();
    if (this.#solids.size < this.#data.palette.size) this.#learnTiles();
    if (space.update()) this.#boxes.clear();
    this.#report = report;
    space.unturn.bounds(space.fromOrigin(area, this.#area), this.#area);
    this.#search.visit(this.#area, this.#reportCell);
  }

  readonly #reportCell = (column: number, row: number): void => {
    const { cells, offset } = this.#data;
    const gid = cells.get(column, row);
    if (!gid) return;
    const boxes = this.#boxes.get(gid) ?? this.#makeBoxes(gid);
    const { projection } = this.#map;
    const space = this.#space;
    const { world, turn } = space;
    const x = projection.left(column, row) + offset.x;
    const y = projection.top(column, row) + offset.y;
    space.shiftX = world.e + turn.a * x + turn.c * y;
    space.shiftY = world.f + turn.b * x + turn.d * y;
    for (let i = 0; i < boxes.length; i++) this.#report!(space.shifted(boxes[i]!));
  };

  #makeBoxes(gid: number): StaticBox[] {
    const solids = this.#solids.get(this.#map.tiles.get(gid))![gid >>> FLIP_SHIFT]!;
    const boxes = this.#space.boxesOf(solids);
    this.#boxes.set(gid, boxes);
    return boxes;
  }

  #learnTiles(): void {
    for (const tile of this.#data.palette) {
      if (this.#solids.has(tile)) continue;
      const isSolid = this.#options.filter?.(tile) ?? true;
      const flips = Array.from({ length: 16 }, (_, flip) =>
        isSolid ? this.#solidsOf(tile, flip << FLIP_SHIFT) : [],
      );
      for (const { figure } of flips.flat()) this.#search.include(boundsOf(figure.points));
      this.#solids.set(tile, flips);
    }
  }

  #solidsOf(tile: Tile, flips: number): Solid[] {
    const map = this.#map;
    const slot = tileSlot(tile, map, { x: 0, y: 0, width: 0, height: 0 });
    const figures = tileFigures(tile, flips, slot, map.layout);
    return (figures.length ? figures : [{ points: map.projection.outline }]).map((figure) =>
      solidOf(figure, tile, this.#data.properties, this.#options),
    );
  }
}

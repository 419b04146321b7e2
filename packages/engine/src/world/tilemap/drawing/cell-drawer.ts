import { Matrix } from '../../../core/index.js';
import { seenArea } from '../../../drawing/offscreen/seams.js';
import type { Point, Rect } from '../../../core/geometry/index.js';
import type { Renderer } from '../../../core/graphics/index.js';
import type { LiveLayer, Tile } from '../format/model.js';
import type { LayerCells } from '../layer-cells.js';
import type { MapContext } from '../map-context.js';
import { CellSearch, tileSlot } from '../cell-search.js';
import { oddGridShifts } from './odd-grid.js';

/** Tiles of fewer pixels a side than this stand still, or a minimap would be painted again and again. */
const MIN_ANIMATED = 3;

/** Draws the cells of a tile layer that are in view. */
export class CellDrawer {
  /** True once the layer has held an animated tile. */
  isAnimated = false;
  /** True while each tile that it has held lies pixel for pixel on the map's own pixels. */
  isOnPixels: boolean;
  readonly #map: MapContext;
  readonly #cells: LayerCells;
  /** Added to the place of a cell whose column + row is even, then odd. */
  readonly #offsets: Point[];
  readonly #search: CellSearch;
  readonly #inverse = new Matrix();
  readonly #area: Rect = { x: 0, y: 0, width: 0, height: 0 };
  readonly #slot: Rect = { x: 0, y: 0, width: 0, height: 0 };
  #renderer: Renderer | undefined;
  /** Where several cells share a pixel, one stands for a square of this many a side. */
  #stride = 1;

  constructor(layer: LiveLayer, map: MapContext) {
    const { cells, offset, palette } = layer;
    this.#map = map;
    this.#cells = cells;
    this.#offsets = oddGridShifts(layer, map).map(({ x, y }) => ({
      x: x + offset.x,
      y: y + offset.y,
    }));
    const isOrthogonal = map.layout.orientation === 'orthogonal';
    this.isOnPixels = isOrthogonal && Number.isInteger(offset.x) && Number.isInteger(offset.y);
    this.#search = new CellSearch(map.projection, cells, offset);
    for (const tile of palette) this.makeRoomFor(tile);
  }

  draw(renderer: Renderer): void {
    this.#renderer = renderer;
    const { layout, painter } = this.#map;
    const { matrix } = renderer.state;
    const { a, b, c, d } = matrix;
    const cellPixels = Math.max(
      layout.tileWidth * Math.sqrt(a * a + b * b),
      layout.tileHeight * Math.sqrt(c * c + d * d),
    );
    this.#stride = Math.max(1, Math.floor(1.001 / cellPixels));
    const area = this.#inverse.invert(matrix).bounds(seenArea(renderer, this.#area), this.#area);
    // The cell that stands for a square lies at its top left, which may be out of view.
    const extraX = (this.#stride - 1) * layout.tileWidth;
    const extraY = (this.#stride - 1) * layout.tileHeight;
    area.x -= extraX;
    area.y -= extraY;
    area.width += extraX;
    area.height += extraY;
    const { nextChange } = painter;
    this.#search.visit(area, this.#drawCell);
    if (cellPixels < MIN_ANIMATED) painter.nextChange = nextChange;
  }

  /** Widens the search for cells in view by as far as `tile` can stick out, however it is turned. */
  makeRoomFor(tile: Tile): void {
    this.isAnimated ||= tile.animation.length > 0;
    const { x, y, width, height } = tileSlot(tile, this.#map, this.#slot);
    const frames = [tile, ...tile.animation].map(({ frame }) => frame);
    const isUnscaled = frames.every((frame) => frame.width === width && frame.height === height);
    // Turned a quarter, a tile moves by half of what its sides differ.
    this.isOnPixels &&= isUnscaled && [x, y, (width - height) / 2].every(Number.isInteger);
    const side = Math.max(width, height);
    // A hexagon may be at a slant, and an odd isometric grid moves tiles by up to a pixel.
    const { orientation } = this.#map.layout;
    const slack = orientation === 'hexagonal' ? side / 2 : orientation === 'isometric' ? 1 : 0;
    const size = side + slack * 2;
    this.#search.include({ x: x - slack, y: y + height - side - slack, width: size, height: size });
  }

  /** All that a cell's tile can cover. The result is good until the next call. */
  reachOf(column: number, row: number): Readonly<Rect> {
    return this.#search.reachOf(column, row, this.#area);
  }

  readonly #drawCell = (column: number, row: number): void => {
    const stride = this.#stride;
    if (stride > 1 && (row % stride || column % stride)) return;
    const gid = this.#cells.get(column, row);
    if (!gid) return;
    const { tiles, layout, projection, painter } = this.#map;
    const tile = tiles.get(gid);
    const slot = tileSlot(tile, this.#map, this.#slot);
    const offset = this.#offsets[(column + row) & 1]!;
    slot.x += projection.left(column, row) + offset.x;
    slot.y += projection.top(column, row) + offset.y;
    slot.width += (stride - 1) * layout.tileWidth;
    slot.height += (stride - 1) * layout.tileHeight;
    painter.draw(this.#renderer!, tile, gid, slot);
  };
}

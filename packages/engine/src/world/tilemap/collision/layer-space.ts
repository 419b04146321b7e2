import type { StaticBox } from '../../collision/index.js';
import type { Rect } from '../../../core/geometry/index.js';
import { Matrix, type Entity } from '../../../core/index.js';
import { worldMatrix } from '../../../core/seams.js';
import type { MapData } from '../format/model.js';
import { moved } from './figures.js';
import { partsOf, type Solid } from './parts.js';

/**
 * Where a layer lies in the world. Boxes are made already turned and scaled, and are shifted only
 * as they are reported, so a layer that merely moves keeps them.
 */
export class LayerSpace {
  /** From the layer to the world. */
  readonly world = new Matrix();
  /** How far `shifted` moves a box. After `update`, to where the layer's 0, 0 is in the world. */
  shiftX = NaN;
  shiftY = NaN;
  /** The layer's turn and scale, with no shift. */
  readonly turn = new Matrix();
  /** The inverse of `turn`. */
  readonly unturn = new Matrix();

  readonly #layer: Entity;
  readonly #map: MapData;
  /** What `turn` was made from. */
  readonly #seen = Object.assign(new Matrix(), { a: NaN });
  readonly #shifted: StaticBox = createBox({ x: NaN, y: NaN, width: NaN, height: NaN }, {});

  constructor(layer: Entity, map: MapData) {
    this.#layer = layer;
    this.#map = map;
  }

  /** Catches up with the layer. True if it has turned or scaled, so that boxes must be made anew. */
  update(): boolean {
    const { a, b, c, d, e, f } = worldMatrix(this.#layer, this.world);
    this.shiftX = e;
    this.shiftY = f;
    const seen = this.#seen;
    if (a === seen.a && b === seen.b && c === seen.c && d === seen.d) return false;
    Object.assign(seen, { a, b, c, d });
    Object.assign(this.turn, { a: snap(a), b: snap(b), c: snap(c), d: snap(d) });
    this.unturn.invert(this.turn);
    return true;
  }

  boxesOf(solids: readonly Solid[]): StaticBox[] {
    return solids.flatMap((solid) => {
      const figure = moved(solid.figure, (point) => this.turn.point(point));
      return partsOf(figure, this.#map).map((part) => createBox(part, solid));
    });
  }

  /** Sets `out` to an area of the world as measured from the layer's 0, 0. */
  fromOrigin(area: Readonly<Rect>, out: Rect): Rect {
    out.x = area.x - this.world.e;
    out.y = area.y - this.world.f;
    out.width = area.width;
    out.height = area.height;
    return out;
  }

  /** A copy of `box` that is moved by `shiftX` and `shiftY`. It lasts until the next call. */
  shifted(box: Readonly<StaticBox>): Readonly<StaticBox> {
    const copy = this.#shifted;
    copy.x = this.shiftX + box.x;
    copy.y = this.shiftY + box.y;
    copy.width = box.width;
    copy.height = box.height;
    copy.shape = box.shape;
    copy.oneWay = box.oneWay;
    copy.trigger = box.trigger;
    copy.tag = box.tag;
    return copy;
  }
}

function createBox(
  { x, y, width, height, shape }: StaticBox,
  { oneWay, trigger, tag }: Partial<Solid>,
): StaticBox {
  return { x, y, width, height, shape, oneWay, trigger, tag };
}

/** The cosine of a quarter turn is not quite 0, and would make boxes slant. */
function snap(value: number): number {
  return Math.abs(value) < 1e-12 ? 0 : value;
}

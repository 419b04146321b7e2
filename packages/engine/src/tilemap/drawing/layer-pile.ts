// Tile layers that lie directly on each other and move as one share a set of pages. A frame then
// fills each pixel once, instead of once for each layer.

import { Entity } from '../../core/index.js';
import { placementOf } from '../../core/seams.js';
import type { Rect } from '../../geometry/index.js';
import type { Renderer } from '../../graphics/index.js';
import type { MapContext } from '../map-context.js';
import type { MapLayer } from '../map-layer.js';
import type { CellDrawer } from './cell-drawer.js';
import { PageCache } from './page-cache.js';

/** The pages of one tile layer, and of those that it carries. */
export class LayerPile {
  readonly #layer: MapLayer;
  readonly #cells: CellDrawer;
  readonly #pages: PageCache;
  readonly #pileOf: (entity: Entity) => LayerPile | undefined;
  /** From the bottom up. */
  readonly #carried: LayerPile[] = [];
  /** The last pile to have carried this one, and whether it did in this picture. */
  #carrier: LayerPile | undefined;
  #isDrawn = false;

  /** `pileOf` gives the pile of an entity that is a tile layer. */
  constructor(
    layer: MapLayer,
    cells: CellDrawer,
    { budget, painter }: MapContext,
    pileOf: (entity: Entity) => LayerPile | undefined,
  ) {
    this.#layer = layer;
    this.#cells = cells;
    this.#pileOf = pileOf;
    this.#pages = new PageCache(budget, painter, (renderer) => {
      cells.draw(renderer);
      for (let i = 0; i < this.#carried.length; i++) this.#carried[i]!.#cells.draw(renderer);
    });
  }

  draw(renderer: Renderer): void {
    if (!this.#isDrawn) {
      this.#gather();
      this.#pages.draw(renderer);
    }
    this.#isDrawn = false;
  }

  /** Has `area`, in the layer's space, painted again. */
  invalidate(area: Readonly<Rect>): void {
    this.#pages.invalidate(area);
    if (this.#carrier) this.#carrier.#pages.invalidate(area);
  }

  clear(): void {
    this.#pages.clear();
  }

  /** A game may change any layer at any time, so each picture finds anew which can be carried. */
  #gather(): void {
    const carried = this.#carried;
    const siblings = this.#layer.parent!.drawOrder;
    const first = siblings.indexOf(this.#layer) + 1;
    let count = 0;
    for (; first + count < siblings.length; count++) {
      const next = this.#pileOf(siblings[first + count]!);
      if (!next || !(count ? carried[count - 1]! : this).#canCarry(next)) break;
      if (carried[count] !== next || next.#carrier !== this) {
        carried[count] = next;
        next.#carrier = this;
        next.clear();
        this.clear();
      }
      next.#isDrawn = true;
    }
    if (count === carried.length) return;
    carried.length = count;
    this.clear();
  }

  #canCarry(next: LayerPile): boolean {
    const below = this.#layer;
    const above = next.#layer;
    return (
      // An animation would have all of the layers painted again for each of its frames.
      !this.#cells.isAnimated &&
      !next.#cells.isAnimated &&
      !below.children.length &&
      below.draw === Entity.prototype.draw &&
      isPlain(below) &&
      isPlain(above) &&
      placementOf(below).alpha === placementOf(above).alpha &&
      below.parallaxX === above.parallaxX &&
      below.parallaxY === above.parallaxY
    );
  }
}

/** True for a layer that is shown in its parent's space and with its parent's look. */
function isPlain(entity: Entity): boolean {
  const { visible, tint, blendMode, clip, raised } = entity;
  const box = placementOf(entity);
  const isInPlace = !box.x && !box.y && !box.rotation && box.scaleX === 1 && box.scaleY === 1;
  return isInPlace && visible && !tint && !blendMode && !clip && !raised;
}

// Most maps have several tile layers, one on top of the other, that scroll together. Copying each
// layer's pages would fill the screen once for each layer. So the lowest of such layers paints the
// others into its own pages, and they skip their turn.

import { Entity } from '../../../core/index.js';
import { PerView, isShownBy } from '../../../drawing/offscreen/seams.js';
import { placementOf } from '../../../core/seams.js';
import type { Rect } from '../../../core/geometry/index.js';
import type { Renderer } from '../../../core/graphics/index.js';
import type { MapContext } from '../map-context.js';
import type { MapLayer } from '../map-layer.js';
import type { CellDrawer } from './cell-drawer.js';
import { PageCache, type Layers } from './page-cache.js';

/** Draws one tile layer, together with the layers above it that can share its pages. */
export class LayerPile {
  /** Each view has its own scale, and may leave layers out. */
  readonly #piles: PerView<Pile>;

  /** `pileOf` gives the pile of an entity that is a tile layer. */
  constructor(
    layer: MapLayer,
    cells: CellDrawer,
    map: MapContext,
    pileOf: (entity: Entity) => LayerPile | undefined,
  ) {
    const pileIn = (renderer: Renderer, entity: Entity): Pile | undefined => {
      const other = isShownBy(renderer, entity) ? pileOf(entity) : undefined;
      return other && other.#piles.get(renderer);
    };
    this.#piles = new PerView(
      () => new Pile(layer, cells, map, pileIn),
      (pile) => pile.clear(),
    );
  }

  draw(renderer: Renderer): void {
    this.#piles.get(renderer).draw(renderer);
  }

  /** Has `area`, in the layer's space, painted again. */
  invalidate(area: Readonly<Rect>): void {
    for (const pile of this.#piles.values) pile.invalidate(area);
  }

  clear(): void {
    this.#piles.clear();
  }
}

/** The same, for one view. */
class Pile implements Layers {
  readonly #layer: MapLayer;
  readonly #cells: CellDrawer;
  readonly #pages: PageCache;
  readonly #pileIn: (renderer: Renderer, entity: Entity) => Pile | undefined;
  /** The layers that are painted into this one's pages, from the bottom up. */
  readonly #above: Pile[] = [];
  /** The lower layer that last painted this one. It has to be told when a tile here changes. */
  #drawnBy: Pile | undefined;
  /** True when that layer has already drawn this one in the present frame. */
  #isDrawn = false;

  constructor(
    layer: MapLayer,
    cells: CellDrawer,
    { budget, painter }: MapContext,
    pileIn: (renderer: Renderer, entity: Entity) => Pile | undefined,
  ) {
    this.#layer = layer;
    this.#cells = cells;
    this.#pileIn = pileIn;
    this.#pages = new PageCache(budget, painter, this);
  }

  get engine(): Entity['engine'] {
    return this.#layer.engine;
  }

  draw(renderer: Renderer): void {
    if (!this.#isDrawn) {
      this.#findLayersAbove(renderer);
      this.#pages.draw(renderer);
    }
    this.#isDrawn = false;
  }

  paint(renderer: Renderer): void {
    this.#cells.draw(renderer);
    for (let i = 0; i < this.#above.length; i++) this.#above[i]!.#cells.draw(renderer);
  }

  areOnPixels(): boolean {
    for (let i = 0; i < this.#above.length; i++) {
      if (!this.#above[i]!.#cells.isOnPixels) return false;
    }
    return this.#cells.isOnPixels;
  }

  invalidate(area: Readonly<Rect>): void {
    this.#pages.invalidate(area);
    if (this.#drawnBy) this.#drawnBy.#pages.invalidate(area);
  }

  clear(): void {
    this.#pages.clear();
  }

  /** A game may hide, move or fade any layer at any time, so this is done in every frame. */
  #findLayersAbove(renderer: Renderer): void {
    const above = this.#above;
    const siblings = this.#layer.parent!.drawOrder;
    const first = siblings.indexOf(this.#layer) + 1;
    let count = 0;
    for (; first + count < siblings.length; count++) {
      const next = this.#pileIn(renderer, siblings[first + count]!);
      if (!next || !(count ? above[count - 1]! : this).#canSharePages(next)) break;
      // A layer that has just joined is in none of these pages, and no longer needs its own.
      if (above[count] !== next || next.#drawnBy !== this) {
        above[count] = next;
        next.#drawnBy = this;
        next.clear();
        this.clear();
      }
      next.#isDrawn = true;
    }
    if (count === above.length) return;
    above.length = count;
    this.clear();
  }

  /** True when `next`, the layer just above this one, looks the same in one picture with it. */
  #canSharePages(next: Pile): boolean {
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

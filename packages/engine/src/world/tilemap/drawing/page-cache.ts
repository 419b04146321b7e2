// A layer's picture around the view, kept as square pages of screen pixels. A frame then costs a
// few copies however many tiles are in view, and looks the same as when each is drawn. While a zoom
// glides, the pages are of the map's own pixels instead, and are stretched.

import { Entity } from '../../../core/index.js';
import {
  paintUpright,
  createTarget,
  seenArea,
  viewArea,
} from '../../../drawing/offscreen/seams.js';
import { DrawState, type Still, type Target } from '../../../core/graphics/seams.js';
import type { Rect } from '../../../core/geometry/index.js';
import type { Renderer, Tint } from '../../../core/graphics/index.js';
import { snap } from '../../../core/support/snap.js';
import type { TilePainter } from './tile-painter.js';
import { ZoomWatch } from './zoom-watch.js';

/** In pixels of the canvas's bitmap. */
const PAGE_SIZE = 256;
/** How many pixels around a changed tile are painted again. */
const SLACK = 2;
/** 64 MiB. */
const MAX_PAGES = 256;
/** A viewport can be far larger than the bitmap, but no more of it than this is ever seen. */
const MAX_SIDE = 16_384;
/** Below this scale, pages of the map's own pixels would be too many. */
const MIN_STRETCH = 0.5;
/** A layer that found no room is drawn directly for this many frames before it asks again. */
const RETRY_FRAMES = 600;

/** The bound on the pages of all the layers of one map. */
export class PageBudget {
  left = MAX_PAGES;
}

class Page {
  column = 0;
  row = 0;
  /** None if there is nothing on the page. */
  picture: Still | undefined;
  /** The span of animation time in which the picture is right. */
  from = Infinity;
  until = 0;
  /** The part in which tiles have changed since, in the page's pixels. */
  stale: { left: number; top: number; right: number; bottom: number } | undefined;
}

/** What the pages show. */
export interface Layers extends Pick<Entity, 'engine'> {
  /** Draws all that the renderer can see of them. */
  paint(renderer: Renderer): void;
  /** True when nothing of them is lost at a scale of 1. */
  areOnPixels?(): boolean;
}

export class PageCache {
  readonly #budget: PageBudget;
  readonly #painter: TilePainter;
  readonly #layers: Layers;
  readonly #zoom = new ZoomWatch();
  /** A grid a little larger than the view, which wraps around as the view moves. */
  #pages: Page[] = [];
  #columns = 0;
  #rows = 0;
  /** How the pages were drawn. */
  readonly #look = { scaleX: NaN, scaleY: NaN, alpha: NaN, tint: null as Tint | null };
  /** How often the browser had lost its pictures when they were drawn. */
  #losses = -1;
  #framesToWait = 0;
  /** Pages are copied as they are, since the layer's scale, alpha and tint are already in them. */
  readonly #plainState = new DrawState();
  readonly #area: Rect = { x: 0, y: 0, width: 0, height: 0 };
  /** Where a page lands on the bitmap. */
  readonly #box: Rect = { x: 0, y: 0, width: PAGE_SIZE, height: PAGE_SIZE };

  constructor(budget: PageBudget, painter: TilePainter, layers: Layers) {
    this.#budget = budget;
    this.#painter = painter;
    this.#layers = layers;
  }

  get engine(): Entity['engine'] {
    return this.#layers.engine;
  }

  draw(renderer: Renderer): void {
    paintUpright(renderer, this.#drawPages, this);
  }

  /** Has the pages that touch `area`, in the layer's space, painted again. */
  invalidate({ x, y, width, height }: Readonly<Rect>): void {
    const { scaleX, scaleY } = this.#look;
    for (const page of this.#pages) {
      // In the page's pixels, with room for rounding and for tiles that are thinner than one.
      const left = Math.min(x * scaleX, (x + width) * scaleX) - page.column * PAGE_SIZE - SLACK;
      const top = Math.min(y * scaleY, (y + height) * scaleY) - page.row * PAGE_SIZE - SLACK;
      const right = left + Math.abs(width * scaleX) + SLACK * 2;
      const bottom = top + Math.abs(height * scaleY) + SLACK * 2;
      if (left >= PAGE_SIZE || top >= PAGE_SIZE || right <= 0 || bottom <= 0) continue;
      const stale = (page.stale ??= { left, top, right, bottom });
      stale.left = Math.floor(Math.min(stale.left, left));
      stale.top = Math.floor(Math.min(stale.top, top));
      stale.right = Math.ceil(Math.max(stale.right, right));
      stale.bottom = Math.ceil(Math.max(stale.bottom, bottom));
    }
  }

  clear(): void {
    for (const page of this.#pages) this.#release(page);
    this.#pages = [];
  }

  #drawPages(renderer: Renderer): void {
    const { matrix, blendMode } = renderer.state;
    if (matrix.b || matrix.c) return this.#layers.paint(renderer);

    // On whole pixels, the layer moves as one piece with or without pages.
    const { e, f } = matrix;
    matrix.e = snap(e);
    matrix.f = snap(f);
    const isCached =
      blendMode === 'source-over' && this.#isSteady(renderer) && this.#fill(renderer);
    if (isCached) this.#copy(renderer);
    else this.#layers.paint(renderer);
    matrix.e = e;
    matrix.f = f;
  }

  /** False when the look has just changed, since it may do so again before pages are of any use. */
  #isSteady(renderer: Renderer): boolean {
    const { state } = renderer;
    const size = viewArea(renderer, this.#area);
    const { losses } = renderer.pictures;
    const { matrix, alpha, tint } = state;
    const look = this.#look;
    const smaller = Math.min(matrix.a, matrix.d);
    const isStretched =
      this.#zoom.isGliding(matrix) && smaller >= MIN_STRETCH && this.#layers.areOnPixels?.();
    const scaleX = isStretched ? 1 : matrix.a;
    const scaleY = isStretched ? 1 : matrix.d;
    const leastSide = isStretched && smaller < 1 ? PAGE_SIZE * MIN_STRETCH : PAGE_SIZE;
    const columns = Math.ceil(Math.min(size.width, MAX_SIDE) / leastSide) + 1;
    const rows = Math.ceil(Math.min(size.height, MAX_SIDE) / leastSide) + 1;
    this.#box.width = PAGE_SIZE * (matrix.a / scaleX);
    this.#box.height = PAGE_SIZE * (matrix.d / scaleY);
    const isSameScale = look.scaleX === scaleX && look.scaleY === scaleY;
    const isSameSize = serves(this.#columns, columns) && serves(this.#rows, rows);
    const isSameInk = look.alpha === alpha && look.tint === tint;
    if (isSameScale && isSameSize && isSameInk && this.#losses === losses) {
      if (!this.#framesToWait) return true;
      this.#framesToWait--;
      return false;
    }
    if (this.#pages.length) this.clear();
    this.#columns = columns;
    this.#rows = rows;
    this.#losses = losses;
    this.#framesToWait = 0;
    look.scaleX = scaleX;
    look.scaleY = scaleY;
    look.alpha = alpha;
    look.tint = tint;
    return false;
  }

  /** Brings every page in view up to date. False if there is no room for them. */
  #fill(renderer: Renderer): boolean {
    const { matrix } = renderer.state;
    const { x, y, width, height } = seenArea(renderer, this.#area);
    // Where the layer's origin is, from the top left of what is seen.
    const e = matrix.e - x;
    const f = matrix.f - y;
    const { time } = this.#painter;
    const box = this.#box;
    while (this.#pages.length < this.#columns * this.#rows) this.#pages.push(new Page());

    for (let row = Math.floor(-f / box.height); row * box.height + f < height; row++) {
      for (let column = Math.floor(-e / box.width); column * box.width + e < width; column++) {
        const page =
          this.#pages[wrap(row, this.#rows) * this.#columns + wrap(column, this.#columns)]!;
        const isHere = page.column === column && page.row === row;
        const isCurrent = isHere && page.from <= time && time < page.until;
        if (isCurrent && !page.stale) continue;
        if (!isCurrent) this.#release(page);
        page.column = column;
        page.row = row;
        if ((page.picture || this.#budget.left) && this.#paintPage(page, renderer)) continue;
        this.clear();
        this.#framesToWait = RETRY_FRAMES;
        return false;
      }
    }
    return true;
  }

  /** Paints all of a page that has no picture, and of one that has, the stale part. */
  #paintPage(page: Page, screen: Renderer): boolean {
    const target = pageTarget(screen);
    const scratch = target.begin();
    this.#painter.nextChange = page.picture ? page.until : Infinity;
    if (page.picture) this.#patch(page, page.picture, scratch);
    else this.#paintLayer(page, scratch);
    this.#release(page);
    page.stale = undefined;
    page.from = this.#painter.time;
    page.until = this.#painter.nextChange;
    if (!scratch.drawCount) return true;
    page.picture = target.take();
    if (page.picture) this.#budget.left--;
    return !!page.picture;
  }

  /** A minimap's page shows tens of thousands of tiles, too many to paint again for each edit. */
  #patch(page: Page, picture: Still, scratch: Renderer): void {
    const { left, top, right, bottom } = page.stale!;
    const box = { x: left, y: top, width: right - left, height: bottom - top };
    scratch.state = new DrawState();
    scratch.drawFrame(picture, { x: 0, y: 0, width: PAGE_SIZE, height: PAGE_SIZE });
    scratch.state.blendMode = 'destination-out';
    scratch.fillRect('#000', box);
    scratch.state.blendMode = 'source-over';
    const patch = new Entity({ ...box, clip: true });
    patch.paint = () => this.#paintLayer(page, scratch);
    scratch.drawEntity(patch);
  }

  #paintLayer(page: Page, scratch: Renderer): void {
    const { state } = scratch;
    state.alpha = this.#look.alpha;
    state.tint = this.#look.tint;
    state.matrix.a = this.#look.scaleX;
    state.matrix.d = this.#look.scaleY;
    state.matrix.e = -page.column * PAGE_SIZE;
    state.matrix.f = -page.row * PAGE_SIZE;
    this.#layers.paint(scratch);
  }

  #copy(renderer: Renderer): void {
    const { state } = renderer;
    const box = this.#box;
    renderer.state = this.#plainState;
    for (let i = 0; i < this.#pages.length; i++) {
      const { picture, column, row } = this.#pages[i]!;
      box.x = column * box.width + state.matrix.e;
      box.y = row * box.height + state.matrix.f;
      if (picture) renderer.drawFrame(picture, box);
    }
    renderer.state = state;
  }

  #release(page: Page): void {
    if (!page.picture) return;
    page.picture.image.close();
    page.picture = undefined;
    this.#budget.left++;
  }
}

/** All maps paint their pages on one target. */
function pageTarget(screen: Renderer): Target {
  const size = { width: PAGE_SIZE, height: PAGE_SIZE };
  return screen.pictures.get(PageCache, () => createTarget(screen, size));
}

/** A grid may be a little too large, since what is in view grows and shrinks as it turns. */
function serves(pages: number, needed: number): boolean {
  return pages >= needed && pages <= needed + 2;
}

function wrap(index: number, count: number): number {
  return index - Math.floor(index / count) * count;
}

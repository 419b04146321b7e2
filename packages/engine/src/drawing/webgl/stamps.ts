// Text and paths are drawn once by Canvas 2D, at the size that they have on screen, and kept on a
// few large textures. While they look the same they cost one quad, as a sprite does.

import type { Rect } from '../../core/geometry/index.js';
import { createScratch } from '../tint/seams.js';
import type { Batch } from './batch.js';
import type { Texture } from './texture.js';
import type { Textures } from './textures.js';

/** 16 MiB a page. */
const PAGE_SIDE = 2048;
const MAX_PAGES = 4;
/** Pages that fill faster than this hold what is in use, so another is added. */
const CROWDED_FRAMES = 10;
const MAX_BRANCHES = 100_000;
/** The sides of the canvas that stamps are drawn on are multiples of this. */
const CANVAS_STEP = 64;

export interface Stamp {
  readonly texture: Texture;
  /** Where it lies on the texture, and around the origin of its space. In pixels. */
  readonly source: Rect;
  readonly area: Rect;
}

/** A stamp is found by all that decides its look, one value after another. */
export interface Branch extends Map<unknown, Branch> {
  stamp?: Stamp;
}

export class Stamps {
  root: Branch = new Map();
  /** Stamps are drawn on this, one at a time. */
  readonly ctx = createScratch();

  readonly #textures: Textures;
  readonly #batch: Batch;
  readonly #pages: Texture[] = [];
  /** Stamps fill a page in rows. This is where the next one goes. */
  #page = 0;
  #x = 0;
  #y = 0;
  #rowHeight = 0;
  #branches = 0;
  /** The frame in which the pages were last emptied. */
  #emptied = 0;

  constructor(textures: Textures, batch: Batch) {
    this.#textures = textures;
    this.#batch = batch;
  }

  follow(branch: Branch, value: unknown): Branch {
    let next = branch.get(value);
    if (next) return next;
    next = new Map();
    branch.set(value, next);
    if (++this.#branches > MAX_BRANCHES) this.empty();
    return next;
  }

  /** Keeps what `paint` draws within `area`. Gives nothing if that is too large to keep. */
  add(area: Rect, paint: (ctx: OffscreenCanvasRenderingContext2D) => void): Stamp | undefined {
    const { width, height } = area;
    if (!(width > 0 && height > 0 && Math.max(width, height) <= PAGE_SIDE)) return undefined;
    const { ctx } = this;
    const { canvas } = ctx;
    // Resizing a canvas takes as long as drawing a label, so labels of about one size share one.
    if (canvas.width !== roundUp(width)) canvas.width = roundUp(width);
    if (canvas.height !== roundUp(height)) canvas.height = roundUp(height);
    ctx.setTransform(1, 0, 0, 1, -area.x, -area.y);
    ctx.clearRect(area.x, area.y, width, height);
    paint(ctx);

    this.#findRoom(width, height);
    const texture = (this.#pages[this.#page] ??= this.#textures.create({
      width: PAGE_SIDE,
      height: PAGE_SIDE,
    }));
    const source = { x: this.#x, y: this.#y, width, height };
    texture.write(canvas, source);
    this.#x += width;
    this.#rowHeight = Math.max(this.#rowHeight, height);
    return { texture, source, area };
  }

  #findRoom(width: number, height: number): void {
    if (this.#x + width > PAGE_SIDE) {
      this.#y += this.#rowHeight;
      this.#x = this.#rowHeight = 0;
    }
    if (this.#y + height <= PAGE_SIDE) return;
    const isCrowded = this.#textures.frame - this.#emptied < CROWDED_FRAMES;
    const pages = isCrowded ? MAX_PAGES : this.#pages.length;
    if (++this.#page >= pages) this.empty();
    this.#x = this.#y = this.#rowHeight = 0;
  }

  /** What is still in use is drawn again as it comes up. */
  empty(): void {
    this.#batch.flush();
    this.root = new Map();
    this.#page = this.#x = this.#y = this.#rowHeight = this.#branches = 0;
    this.#emptied = this.#textures.frame;
  }
}

function roundUp(side: number): number {
  return Math.ceil(side / CANVAS_STEP) * CANVAS_STEP;
}

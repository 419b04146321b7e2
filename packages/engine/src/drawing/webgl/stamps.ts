// Text and paths are drawn once by Canvas 2D, at the size that they have on screen, and kept on a
// few large textures. While they look the same they cost one quad, as a sprite does.

import type { Rect } from '../../core/geometry/index.js';
import { createScratch } from '../tint/seams.js';
import type { Batch } from './batch.js';
import type { Digits } from './digits.js';
import { hashOf, type KnownStrings, type StampKey } from './stamp-key.js';
import { areaOf, paintKey } from './stamp-painter.js';
import type { Texture } from './texture.js';
import type { Textures } from './textures.js';

/** 16 MiB a page. */
const PAGE_SIDE = 2048;
const MAX_PAGES = 4;
/** A full page is emptied if less than this share of it is in use. */
const NEARLY_UNUSED = 1 / 16;
/** The same, when no page can be added. */
const MOSTLY_UNUSED = 1 / 2;
/** New stamps are drawn side by side on a strip, whose sides are multiples of these. */
const STRIP_WIDTH = 512;
const STRIP_HEIGHT = 32;

export interface Stamp {
  readonly texture: Texture;
  /** Where it lies on the texture, and around the origin of its space. In pixels. */
  readonly source: Rect;
  readonly area: Rect;
  readonly key: StampKey;
  /** Its key's hash, or if another stamp has that, the next free number. */
  readonly id: number;
  lastFrame: number;
}

/** Stamps fill it in rows. */
interface Page {
  readonly texture: Texture;
  readonly stamps: Stamp[];
}

export class Stamps {
  /** The strip. An upload takes longer than drawing a label, so all that is on it goes in one. */
  readonly ctx = createScratch();
  /** Once a text has been drawn. */
  digits: Digits | undefined;

  readonly #textures: Textures;
  readonly #batch: Batch;
  readonly #strings: KnownStrings = new Map();
  readonly #byId = new Map<number, Stamp>();
  readonly #pages: Page[] = [];
  /** The page that is being filled, and the part of its present row that is on the strip. */
  #page: Page | undefined;
  readonly #pending: Rect = { x: 0, y: 0, width: 0, height: 0 };
  #rowHeight = 0;
  /** The latest frame in which every page was found to be full and in use. */
  #crowdedFrame = -1;

  constructor(textures: Textures, batch: Batch) {
    this.#textures = textures;
    this.#batch = batch;
  }

  /** Finds it or makes it. Gives nothing if it is too large, or there is no room. */
  get(key: StampKey): Stamp | undefined {
    let id = hashOf(key, this.#strings);
    let stamp: Stamp | undefined;
    while ((stamp = this.#byId.get(id)) && !stamp.key.equals(key)) id++;
    if (stamp) stamp.lastFrame = this.#textures.frame;
    return stamp ?? this.#add(key, id);
  }

  measure(text: string, font: string): number {
    this.ctx.font = font;
    return this.ctx.measureText(text).width;
  }

  #add(key: StampKey, id: number): Stamp | undefined {
    const { ctx } = this;
    const area = areaOf(ctx, key);
    const { width, height } = area;
    if (!(width > 0 && height > 0 && Math.max(width, height) <= PAGE_SIDE)) return undefined;
    const page = this.#findRoom(width, height);
    if (!page) return undefined;
    this.#fitStrip(width, height);
    const pending = this.#pending;
    ctx.setTransform(1, 0, 0, 1, pending.width - area.x, -area.y);
    ctx.clearRect(area.x, area.y, width, height);
    ctx.scale(key.scaleX, key.scaleY);
    paintKey(ctx, key);

    const source = { x: pending.x + pending.width, y: pending.y, width, height };
    pending.width += width;
    pending.height = Math.max(pending.height, height);
    this.#rowHeight = Math.max(this.#rowHeight, height);
    const { texture } = page;
    const stamp = { texture, source, area, key: key.copy(), id, lastFrame: this.#textures.frame };
    this.#byId.set(id, stamp);
    page.stamps.push(stamp);
    return stamp;
  }

  /** Sends the new stamps to their page. Call it before quads are drawn. */
  upload(): void {
    const pending = this.#pending;
    if (!pending.width) return;
    this.#page!.texture.write(this.ctx.canvas, pending);
    pending.x += pending.width;
    pending.width = pending.height = 0;
  }

  /** What is still in use is drawn again as it comes up. */
  empty(): void {
    for (const page of this.#pages) this.#emptyPage(page);
    this.digits = this.#page = undefined;
    this.#crowdedFrame = -1;
  }

  /** Moves on to another row or page if need be. */
  #findRoom(width: number, height: number): Page | undefined {
    const pending = this.#pending;
    if (pending.x + pending.width + width > PAGE_SIDE) this.#startRow(pending.y + this.#rowHeight);
    if (this.#page && pending.y + height <= PAGE_SIDE) return this.#page;
    const page = this.#freePage();
    if (!page) return undefined;
    this.#startRow(0);
    return (this.#page = page);
  }

  #startRow(y: number): void {
    this.upload();
    this.#pending.x = this.#rowHeight = 0;
    this.#pending.y = y;
  }

  /** The stalest page, emptied, or a new one. Pages that are mostly in use are never given up. */
  #freePage(): Page | undefined {
    const { frame } = this.#textures;
    if (frame === this.#crowdedFrame) return undefined;
    const canAdd = this.#pages.length < MAX_PAGES;
    const shares = this.#pages.map((page) => shareUsedSince(frame - 1, page));
    const least = Math.min(...shares);
    if (least < (canAdd ? NEARLY_UNUSED : MOSTLY_UNUSED)) {
      return this.#emptyPage(this.#pages[shares.indexOf(least)]!);
    }
    if (!canAdd) return void (this.#crowdedFrame = frame);
    const texture = this.#textures.create({ width: PAGE_SIDE, height: PAGE_SIDE });
    texture.takesMipmaps = false;
    texture.isSmooth = true;
    this.#pages.push({ texture, stamps: [] });
    return this.#pages.at(-1);
  }

  #emptyPage(page: Page): Page {
    this.#batch.flush();
    for (const { id } of page.stamps.splice(0)) this.#byId.delete(id);
    return page;
  }

  #fitStrip(width: number, height: number): void {
    const { canvas } = this.ctx;
    if (this.#pending.width + width <= canvas.width && height <= canvas.height) return;
    this.upload();
    // Resizing a canvas is slow, and so is uploading from a large one.
    const stripWidth = Math.ceil(width / STRIP_WIDTH) * STRIP_WIDTH;
    const stripHeight = Math.ceil(height / STRIP_HEIGHT) * STRIP_HEIGHT;
    if (canvas.width !== stripWidth) canvas.width = stripWidth;
    if (canvas.height !== stripHeight) canvas.height = stripHeight;
  }
}

function shareUsedSince(frame: number, { stamps }: Page): number {
  let used = 0;
  let all = 0;
  for (const { area, lastFrame } of stamps) {
    all += area.width * area.height;
    if (lastFrame >= frame) used += area.width * area.height;
  }
  return all && used / all;
}

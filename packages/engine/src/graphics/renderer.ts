// Draws a tree of entities. Transforms are multiplied here rather than on the context, so an
// upright sprite is one `drawImage` at whole pixels, and what is off screen is no call at all.

import type { Camera } from '../core/camera.js';
import { Entity } from '../core/entity.js';
import { CHILD_LIST, PLACEMENT } from '../core/hidden.js';
import { Matrix } from '../core/matrix.js';
import type { Moment } from '../core/placement.js';
import type { Rect, Size } from '../geometry/index.js';
import { snap } from '../support/snap.js';
import { cutOut } from './cut-out.js';
import { createFrame, type Frame } from './frame.js';
import { Pen } from './pen.js';

/** Recolors what is drawn. See `Entity.tint`. */
export interface Tint {
  color(color: string): string;
  frame(frame: Frame, renderer: Renderer): Frame;
}

/** What an entity takes from its ancestors and itself. */
export class DrawState {
  /** From local space to the canvas's bitmap. */
  readonly matrix = new Matrix();
  alpha = 1;
  blendMode: GlobalCompositeOperation = 'source-over';
  tint: Tint | null = null;
  /** @internal The state for its children, kept for reuse. */
  next: DrawState | undefined;
}

/** What `Entity.paint` draws with. Rectangles are in the local space of that entity. */
export class Renderer {
  /** The state of the entity that is being painted, which `paint` may change and change back. */
  state = new DrawState();
  /** Its box. */
  readonly box: Rect = { x: 0, y: 0, width: 0, height: 0 };
  /** The size of the canvas's bitmap. */
  readonly size: Size = { width: 0, height: 0 };
  /** False with `pixelArt`. */
  readonly smoothing: boolean;
  /** @internal */
  readonly moment: Moment = { step: 0, rewind: 0 };
  /** @internal */
  readonly pen: Pen;
  /** @internal The number of things drawn in this frame. */
  drawCount = 0;
  /** @internal True when the latest picture was finished, so drawing it again is safe. */
  hasDrawn = false;
  /** @internal The space of the tree that is being drawn: the world's or the view's. */
  readonly root = this.state;
  /** @internal Cached pictures, each under a key of its maker's. A lost context empties it. */
  pictures = new WeakMap<object, unknown>();

  readonly #noDraw = Entity.prototype.draw;
  readonly #raised: [Entity, DrawState][] = [];
  readonly #pixels: Rect = { x: 0, y: 0, width: 0, height: 0 };
  readonly #ink: Rect = { x: 0, y: 0, width: 0, height: 0 };
  /** The part of the bitmap that the present clips leave. */
  readonly #seen = { left: 0, top: 0, right: 0, bottom: 0 };

  /** @internal */
  constructor(ctx: CanvasRenderingContext2D, smoothing: boolean) {
    this.pen = new Pen(ctx);
    this.smoothing = smoothing;
  }

  /** Draws a child of the entity that is being painted. */
  drawEntity(entity: Entity): void {
    if (!entity.visible || !(entity[PLACEMENT].alpha > 0)) return;
    if (entity.raised) this.#postpone(entity);
    else this.#draw(entity);
  }

  /** True when some of `box` (default: the entity's own) is on the canvas, and not clipped. */
  isVisible(box: Readonly<Rect> = this.box): boolean {
    const { x, y, width, height } = this.state.matrix.bounds(box, this.#pixels);
    const { left, top, right, bottom } = this.#seen;
    return x < right && y < bottom && x + width > left && y + height > top;
  }

  /** Stretches a frame over `box` (default: the entity's own). */
  drawFrame(frame: Frame, box: Readonly<Rect> = this.box, flipX = false, flipY = false): void {
    const { matrix, tint } = this.state;
    const isTrimmed = frame.source.width !== frame.width || frame.source.height !== frame.height;
    if (isTrimmed) box = this.#trim(frame, box, flipX, flipY);
    if (!this.#prepare(box, flipX, flipY)) return;
    if (tint) frame = tint.frame(frame, this);

    const { x, y, width, height } = this.#pixels;
    const isResized = width !== frame.source.width || height !== frame.source.height;
    // Smoothing would mix in the pixels that lie around the frame on its sheet.
    const isSmoothed = this.smoothing && (isResized || matrix.b !== 0 || matrix.c !== 0);
    if (frame.rotated || isSmoothed) frame = this.#cutOut(frame);
    const { image, source } = frame;
    // A game may redraw a canvas at any time, so that is sampled further in instead of copied.
    const inset = isSmoothed && 'getContext' in image && isOnSheet(frame) ? 0.499 : 0;
    this.pen.ctx.drawImage(
      image,
      source.x + inset,
      source.y + inset,
      source.width - inset * 2,
      source.height - inset * 2,
      x,
      y,
      width,
      height,
    );
  }

  /** Fills `box` (default: the entity's own) with a CSS color. */
  fillRect(color: string, box: Readonly<Rect> = this.box): void {
    if (!this.#prepare(box, false, false)) return;
    const { x, y, width, height } = this.#pixels;
    this.pen.ctx.fillStyle = this.color(color);
    this.pen.ctx.fillRect(x, y, width, height);
  }

  /**
   * The context in local space, for anything else. Only its colors and line styles may be left
   * changed; set its font through `setFont`.
   */
  context(): CanvasRenderingContext2D {
    this.drawCount++;
    this.pen.setInk(this.state);
    this.pen.useSpace(this.state.matrix);
    return this.pen.ctx;
  }

  /** Sets the font, with text placed by its left end and its vertical middle. */
  setFont(font: string): void {
    this.pen.setFont(font);
  }

  /** A CSS color as the current tint changes it. */
  color(color: string): string {
    return this.state.tint?.color(color) ?? color;
  }

  /** @internal */
  begin(background: string, bitmap: Readonly<Size> = this.pen.ctx.canvas): void {
    const { pen, size } = this;
    const { ctx } = pen;
    this.#seen.right = size.width = bitmap.width;
    this.#seen.bottom = size.height = bitmap.height;
    this.state = this.root;
    this.drawCount = 0;
    if (this.#raised.length) this.#raised.length = 0;
    pen.forget();
    pen.setInk(this.state);
    pen.useBitmapSpace(false, false);
    ctx.imageSmoothingEnabled = this.smoothing;
    ctx.clearRect(0, 0, size.width, size.height);
    ctx.fillStyle = background;
    ctx.fillRect(0, 0, size.width, size.height);
  }

  /** @internal Draws in view coordinates from now on, or with `camera`, in the world's. */
  enterSpace(view: Readonly<Size>, camera?: Camera): void {
    const matrix = this.root.matrix.reset();
    matrix.a = this.size.width / view.width;
    matrix.d = this.size.height / view.height;
    camera?.apply(matrix, this.moment);
  }

  /** @internal Calls a game's own drawing in the current space. */
  drawCustom<T>(draw: (this: T, ctx: CanvasRenderingContext2D) => void, owner: T): void {
    this.context();
    this.pen.isolate(draw, owner);
  }

  /** @internal */
  drawRaised(): void {
    for (let i = 0; i < this.#raised.length; i++) {
      const [entity, parentState] = this.#raised[i]!;
      this.state = parentState;
      this.#draw(entity);
    }
    this.state = this.root;
  }

  /** @internal */
  measureText(text: string, font: string): number {
    // A resize or a game's own drawing may have changed the font behind the pen's back.
    const { ctx } = this.pen;
    const before = ctx.font;
    ctx.font = font;
    const { width } = ctx.measureText(text);
    ctx.font = before;
    return width;
  }

  /** @internal */
  forgetPictures(): void {
    this.pictures = new WeakMap();
  }

  #draw(entity: Entity): void {
    const placement = entity[PLACEMENT];
    const parent = this.state;
    const state = (this.state = parent.next ??= new DrawState());
    state.matrix.place(parent.matrix, placement, this.moment);
    state.alpha = parent.alpha * Math.min(1, placement.alpha);
    state.blendMode = entity.blendMode ?? parent.blendMode;
    state.tint = entity.tint ?? parent.tint;
    this.box.width = placement.width;
    this.box.height = placement.height;
    if (entity.clip) this.#paintClipped(entity);
    else this.#paint(entity);
    this.state = parent;
  }

  #paint(entity: Entity): void {
    const { box } = this;
    const hasOwnDraw =
      entity.draw !== this.#noDraw && (!box.width || !box.height || this.isVisible());
    entity.paint(this);
    if (hasOwnDraw) this.drawCustom(entity.draw, entity);
    if (entity[CHILD_LIST]) entity.paintChildren(this);
  }

  #paintClipped(entity: Entity): void {
    const { ctx } = this.pen;
    if (!this.#prepare(this.box, false, false)) return;
    const { x, y, width, height } = this.#pixels;
    const seen = this.#seen;
    const { left, top, right, bottom } = seen;
    const clip = this.state.matrix.bounds(this.box, this.#ink);
    seen.left = Math.max(left, clip.x);
    seen.top = Math.max(top, clip.y);
    seen.right = Math.min(right, clip.x + clip.width);
    seen.bottom = Math.min(bottom, clip.y + clip.height);
    ctx.save();
    try {
      ctx.beginPath();
      ctx.rect(x, y, width, height);
      ctx.clip();
      this.#paint(entity);
    } finally {
      ctx.restore();
      this.pen.forget();
      seen.left = left;
      seen.top = top;
      seen.right = right;
      seen.bottom = bottom;
    }
  }

  #postpone(entity: Entity): void {
    const { matrix, alpha, blendMode, tint } = this.state;
    const state = Object.assign(new DrawState(), { alpha, blendMode, tint });
    Object.assign(state.matrix, matrix);
    this.#raised.push([entity, state]);
  }

  /** Sets up the context to draw `box`, and `#pixels` to where. False if it would not be seen. */
  #prepare(box: Readonly<Rect>, flipX: boolean, flipY: boolean): boolean {
    if (!this.isVisible(box)) return false;
    const { pen } = this;
    const { matrix } = this.state;
    const pixels = this.#pixels;
    // Each edge is rounded by itself, so boxes that touch leave no seam at any zoom.
    const left = snap(pixels.x);
    const top = snap(pixels.y);
    const right = snap(pixels.x + pixels.width);
    const bottom = snap(pixels.y + pixels.height);
    if (matrix.b || matrix.c) {
      let { a, b, c, d, e, f } = matrix;
      // Turned by whole quarters, its edges can be rounded too.
      if (Math.abs(a * b) + Math.abs(c * d) < 1e-9) {
        const scaleX = (right - left) / pixels.width;
        const scaleY = (bottom - top) / pixels.height;
        a *= scaleX;
        b *= scaleY;
        c *= scaleX;
        d *= scaleY;
        e = left + (e - pixels.x) * scaleX;
        f = top + (f - pixels.y) * scaleY;
      }
      // Not through the pen: only code that runs very often passes fractions without allocating.
      pen.ctx.setTransform(a, b, c, d, e, f);
      pen.forgetSpace();
      if (flipX || flipY) pen.ctx.scale(flipX ? -1 : 1, flipY ? -1 : 1);
      pixels.x = flipX ? -box.x - box.width : box.x;
      pixels.y = flipY ? -box.y - box.height : box.y;
      pixels.width = box.width;
      pixels.height = box.height;
    } else {
      const mirrorX = flipX !== matrix.a < 0;
      const mirrorY = flipY !== matrix.d < 0;
      pen.useBitmapSpace(mirrorX, mirrorY);
      pixels.x = mirrorX ? -right : left;
      pixels.y = mirrorY ? -bottom : top;
      pixels.width = right - left;
      pixels.height = bottom - top;
    }
    pen.setInk(this.state);
    this.drawCount++;
    return true;
  }

  /** The part of `box` that a trimmed frame has pixels for. */
  #trim(frame: Frame, box: Readonly<Rect>, flipX: boolean, flipY: boolean): Rect {
    const { source, rotated, trimLeft, trimTop } = frame;
    const width = rotated ? source.height : source.width;
    const height = rotated ? source.width : source.height;
    const scaleX = box.width / frame.width;
    const scaleY = box.height / frame.height;
    const ink = this.#ink;
    ink.x = box.x + (flipX ? frame.width - trimLeft - width : trimLeft) * scaleX;
    ink.y = box.y + (flipY ? frame.height - trimTop - height : trimTop) * scaleY;
    ink.width = width * scaleX;
    ink.height = height * scaleY;
    return ink;
  }

  /** The frame as an upright picture of its own, where it needs and can have one. */
  #cutOut(frame: Frame): Frame {
    let alone = this.pictures.get(frame) as Frame | undefined;
    if (!alone) {
      const isCut = frame.rotated || (isOnSheet(frame) && !('getContext' in frame.image));
      this.pictures.set(frame, (alone = isCut ? createFrame(cutOut(frame)) : frame));
    }
    return alone;
  }
}

function isOnSheet({ image, source }: Frame): boolean {
  return (
    source.width * source.height > 0 && (source.width < image.width || source.height < image.height)
  );
}

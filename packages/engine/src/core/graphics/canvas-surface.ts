import type { Rect, Size } from '../geometry/index.js';
import type { Matrix } from '../matrix.js';
import { snap } from '../support/snap.js';
import type { DrawState } from './draw-state.js';
import { wholeFrame, type Frame, type Picture } from './frame.js';
import type { Pixels } from './packing.js';
import { Area } from './quad.js';
import type { Renderer } from './renderer.js';
import type { Surface } from './surface.js';

const UNKNOWN = -1;
/** A context ignores a bad color and keeps its last, so this is set before any new one. */
const BLACK = '#000';
const OPAQUE_HEX = /^#...(...)?$/;
/** An unlikely `miterLimit`, which marks the state that `drawCustom` has to get back to. */
const MARK = 11;

/** Draws on a 2D context. It remembers the context's state, since setting it again takes time. */
export class CanvasSurface implements Surface {
  readonly #ctx: CanvasRenderingContext2D;
  readonly #smoothing: boolean;
  readonly #isOpaque: boolean | undefined;
  /** 0 to 3 when the transform only mirrors the bitmap: 1 in x, 2 in y. */
  #mirror = UNKNOWN;
  #alpha = UNKNOWN;
  #blendMode = '';
  #font = '';
  #fill = '';
  readonly #rect = new Area();

  constructor(ctx: CanvasRenderingContext2D, smoothing: boolean, isOpaque?: boolean) {
    this.#ctx = ctx;
    this.#smoothing = smoothing;
    this.#isOpaque = isOpaque;
  }

  begin(background: string, { width, height }: Readonly<Size>): void {
    const ctx = this.#ctx;
    this.#font = '';
    this.#mirror = 0;
    ctx.setTransform(1, 0, 0, 1, 0, 0);
    ctx.globalAlpha = this.#alpha = 1;
    ctx.globalCompositeOperation = this.#blendMode = 'source-over';
    ctx.imageSmoothingEnabled = this.#smoothing;
    ctx.clearRect(0, 0, width, height);
    ctx.fillStyle = BLACK;
    // WebKit lets the page show through a context that was asked to be opaque.
    if (this.#isOpaque && !OPAQUE_HEX.test(background)) ctx.fillRect(0, 0, width, height);
    ctx.fillStyle = this.#fill = background;
    ctx.fillRect(0, 0, width, height);
  }

  drawFrame(quad: Matrix, frame: Frame, renderer: Renderer): void {
    const { state, pictures } = renderer;
    const { x, y, width, height } = this.#place(quad, state);
    if (state.tint) frame = state.tint.frame(frame, renderer);

    const isResized = width !== frame.source.width || height !== frame.source.height;
    const isSmoothed = this.#smoothing && (isResized || this.#mirror === UNKNOWN);
    let pixels = frame.packing?.isolate(frame, pictures, isSmoothed) ?? frame;
    // Smoothing reads four pixels, so it would skip most of those of shrunk art, which would shimmer.
    // A game may redraw a canvas at any time, so that is shrunk the browser's own slower way.
    const isSlow = isSmoothed && isShrunk(pixels, quad) && 'getContext' in pixels.image;
    while (isSmoothed && isShrunk(pixels, quad) && !isSlow)
      pixels = pictures.get(pixels.image, halve, pixels.image);
    if (isSlow) this.#ctx.imageSmoothingQuality = 'medium';
    const { image, source } = pixels;
    this.#ctx.drawImage(
      image,
      source.x,
      source.y,
      source.width,
      source.height,
      x,
      y,
      width,
      height,
    );
    if (isSlow) this.#ctx.imageSmoothingQuality = 'low';
  }

  fillRect(quad: Matrix, color: string, state: DrawState): void {
    const { x, y, width, height } = this.#place(quad, state);
    if (color !== this.#fill) {
      this.#ctx.fillStyle = BLACK;
      this.#ctx.fillStyle = this.#fill = color;
    }
    this.#ctx.fillRect(x, y, width, height);
  }

  clip(quad: Matrix, state: DrawState): void {
    const ctx = this.#ctx;
    const { x, y, width, height } = this.#place(quad, state);
    ctx.save();
    ctx.beginPath();
    ctx.rect(x, y, width, height);
    ctx.clip();
  }

  restore(): void {
    this.#ctx.restore();
    this.#forget();
  }

  context(state: DrawState): CanvasRenderingContext2D {
    const { a, b, c, d, e, f } = state.matrix;
    // An upright space is moved to a whole pixel, as sprites are, so that the two move as one.
    if (b || c) this.#ctx.setTransform(a, b, c, d, e, f);
    else this.#ctx.setTransform(a, 0, 0, d, snap(e), snap(f));
    this.#mirror = UNKNOWN;
    this.#fill = '';
    this.#setInk(state);
    return this.#ctx;
  }

  drawCustom<T>(draw: (this: T, ctx: CanvasRenderingContext2D) => void, owner: T): void {
    const ctx = this.#ctx;
    ctx.miterLimit = MARK;
    ctx.save();
    ctx.miterLimit = 10;
    ctx.fillStyle = ctx.strokeStyle = BLACK;
    ctx.lineWidth = 1;
    ctx.lineJoin = 'miter';
    ctx.textBaseline = 'alphabetic';
    ctx.beginPath();
    try {
      draw.call(owner, ctx);
    } finally {
      // More than once if it left a `save` open, as it does when it throws.
      let tries = 100;
      do ctx.restore();
      while (ctx.miterLimit !== MARK && --tries);
      this.#forget();
    }
  }

  setFont(font: string): void {
    if (font === this.#font) return;
    this.#ctx.font = this.#font = font;
    this.#ctx.textAlign = 'left';
    this.#ctx.textBaseline = 'middle';
  }

  measureText(text: string, font: string): number {
    // A game's own drawing may be under way, and some browsers read only part of a font back.
    const ctx = this.#ctx;
    ctx.save();
    ctx.font = font;
    const { width } = ctx.measureText(text);
    ctx.restore();
    return width;
  }

  /** Sets the context up, and gives the rectangle that covers the quad there. */
  #place({ a, b, c, d, e, f }: Matrix, state: DrawState): Readonly<Rect> {
    const rect = this.#rect;
    if (b || c) {
      // Not shared with `context`: only code that runs very often passes fractions unboxed.
      this.#ctx.setTransform(a, b, c, d, e, f);
      this.#mirror = UNKNOWN;
      rect.x = rect.y = 0;
      rect.width = rect.height = 1;
    } else {
      // A flip mirrors the context's space, and the rectangle with it.
      const mirror = (a < 0 ? 1 : 0) + (d < 0 ? 2 : 0);
      if (mirror !== this.#mirror) this.#ctx.setTransform(Math.sign(a), 0, 0, Math.sign(d), 0, 0);
      this.#mirror = mirror;
      rect.x = a < 0 ? -e : e;
      rect.y = d < 0 ? -f : f;
      rect.width = Math.abs(a);
      rect.height = Math.abs(d);
    }
    this.#setInk(state);
    return rect;
  }

  #setInk({ alpha, blendMode }: DrawState): void {
    if (alpha !== this.#alpha) this.#ctx.globalAlpha = this.#alpha = alpha;
    if (blendMode !== this.#blendMode)
      this.#ctx.globalCompositeOperation = this.#blendMode = blendMode;
  }

  /** For when something else may have changed the context. */
  #forget(): void {
    this.#mirror = this.#alpha = UNKNOWN;
    this.#blendMode = this.#font = this.#fill = '';
  }
}

/** True when more than two of the frame's pixels fall in one of the bitmap's, both ways. */
function isShrunk({ source }: Pixels, { a, b, c, d }: Matrix): boolean {
  return (
    source.width > Math.sqrt(a * a + b * b) * 2 + 1 && source.height > Math.sqrt(c * c + d * d) * 2
  );
}

/** A picture at half its size, each pixel the mean of four. */
function halve(image: Picture): Frame {
  const { width, height } = wholeFrame(image);
  const canvas = new OffscreenCanvas(Math.ceil(width / 2), Math.ceil(height / 2));
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return wholeFrame(canvas.transferToImageBitmap());
}

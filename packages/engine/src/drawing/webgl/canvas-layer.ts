// A game's own drawing needs a real 2D context. It gets one on a spare canvas, whose calls are
// watched: when anything else is about to be drawn, the part that they touched is sent to the GPU.

import type { Rect, Size } from '../../core/geometry/index.js';
import { CanvasSurface } from '../../core/graphics/seams.js';
import { createScratch } from '../tint/seams.js';
import { Extent, TRACING, strokeReach } from './extent.js';
import { CELLS, probeExtent, type Tracing } from './probe.js';

const PAINTING = [
  'fill',
  'stroke',
  'fillRect',
  'strokeRect',
  'fillText',
  'strokeText',
  'drawImage',
  'putImageData',
];
/** With these, mixing two things and then laying both down equals laying down one by one. */
const GATHERING = ['source-over', 'lighter', 'screen', 'multiply', 'destination-over'];
/** The same holds for these, if the two are mixed as 'source-over'. */
const COVERING = ['destination-out', 'source-atop'];

type Method = (...values: unknown[]) => unknown;
export type ShowCanvas = (canvas: OffscreenCanvas, area: Rect, blendMode: string) => void;

export class CanvasLayer {
  readonly surface: CanvasSurface;
  /** True while there is drawing that has not been shown. */
  isPending = false;

  readonly #canvas = new OffscreenCanvas(1, 1);
  readonly #ctx = this.#canvas.getContext('2d')!;
  readonly #clearRect = this.#ctx.clearRect.bind(this.#ctx);
  readonly #putImageData = this.#ctx.putImageData.bind(this.#ctx);
  readonly #smoothing: boolean;
  readonly #show: ShowCanvas;
  /** The calls that made the present path, each with the transform that it had. */
  #path: Tracing[] = [];
  #probe: OffscreenCanvasRenderingContext2D | undefined;
  readonly #painted = new Extent();
  /** What the pending drawing is to be laid down with. */
  #blendMode = '';

  constructor(smoothing: boolean, show: ShowCanvas) {
    const ctx = this.#ctx;
    this.surface = new CanvasSurface(ctx as unknown as CanvasRenderingContext2D, smoothing);
    this.#smoothing = smoothing;
    this.#show = show;
    this.#watch(['beginPath'], (call) => {
      this.#path = [];
      call();
    });
    this.#watch(TRACING, (call, method, values) => {
      call();
      this.#path.push({ method, values, space: ctx.getTransform() });
    });
    this.#watch(PAINTING, (call, method, values) => this.#paint(call, method, values));
    ctx.clearRect = (x, y, width, height) => {
      ctx.save();
      ctx.globalAlpha = 1;
      ctx.fillStyle = '#000';
      ctx.shadowColor = '#0000';
      ctx.globalCompositeOperation = 'destination-out';
      ctx.fillRect(x, y, width, height);
      ctx.restore();
    };
  }

  /** Matches the bitmap that it draws for. */
  resize({ width, height }: Readonly<Size>): void {
    if (this.#canvas.width === width && this.#canvas.height === height) return;
    Object.assign(this.#canvas, { width, height });
    this.#ctx.imageSmoothingEnabled = this.#smoothing;
    // Resizing reset the context, and this makes its surface forget what it had set.
    this.surface.drawCustom(() => {}, null);
  }

  /** Shows what is pending. `mayBeClipped` is for the middle of a game's drawing. */
  flush(mayBeClipped = false): void {
    if (!this.isPending) return;
    const ctx = this.#ctx;
    const area = this.#painted.toPixels(this.#canvas);
    this.isPending = false;
    this.#painted.clear();
    const { x, y, width, height } = area;
    if (!(width > 0 && height > 0)) return;
    this.#show(this.#canvas, area, this.#blendMode);
    // That is slower, but the only way to clear a canvas past its clip and leave its state alone.
    if (mayBeClipped) return this.#putImageData(new ImageData(width, height), x, y);
    ctx.save();
    ctx.resetTransform();
    this.#clearRect(x, y, width, height);
    ctx.restore();
  }

  #paint(call: () => void, method: string, values: unknown[]): void {
    const ctx = this.#ctx;
    const blendMode = ctx.globalCompositeOperation;
    const isGathered = GATHERING.includes(blendMode);
    const canJoin = blendMode === this.#blendMode && (isGathered || COVERING.includes(blendMode));
    if (!canJoin) this.flush(true);
    this.#blendMode = blendMode;
    if (!isGathered) ctx.globalCompositeOperation = 'source-over';
    try {
      call();
    } finally {
      if (!isGathered) ctx.globalCompositeOperation = blendMode;
    }
    this.isPending = true;

    const space = ctx.getTransform();
    const stroke = method.startsWith('stroke') ? strokeReach(ctx, space) : 0;
    const shadow = ctx.shadowBlur * 2 + Math.abs(ctx.shadowOffsetX) + Math.abs(ctx.shadowOffsetY);
    const margin = 1 + stroke + shadow;
    const usesPath = method === 'fill' || method === 'stroke';
    const isGivenPath = values[0] instanceof Path2D;
    const calls = usesPath && !isGivenPath ? this.#path : [{ method, values, space }];
    if (isGivenPath || calls.some((each) => each.method === 'arcTo')) {
      this.#probe ??= createScratch(CELLS, CELLS);
      this.#painted.addExtent(probeExtent(this.#probe, calls, margin, this.#canvas), 0);
    } else {
      const shape = new Extent();
      for (const each of calls) shape.addCall(ctx, each.method, each.values, each.space);
      this.#painted.addExtent(shape, margin);
    }
    if (ctx.filter && ctx.filter !== 'none') this.#painted.addAll();
  }

  /** Routes each of the methods through `watcher`, which has to `call` it. */
  #watch(
    methods: readonly string[],
    watcher: (call: () => void, method: string, values: unknown[]) => void,
  ): void {
    const ctx = this.#ctx as unknown as Record<string, Method>;
    for (const method of methods) {
      const original = ctx[method]!;
      ctx[method] = (...values) => watcher(() => original.apply(ctx, values), method, values);
    }
  }
}

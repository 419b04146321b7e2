// Offscreen pictures. Map pages, composites, lights and tints are all painted on one of these.

import type { Size } from '../../core/geometry/index.js';
import {
  CanvasSurface,
  OTHER_FONT,
  type Renderer,
  type Still,
  type Target,
} from '../../core/graphics/seams.js';
import { createFrame, type Frame } from '../../core/graphics/index.js';
import { GpuTarget } from './gpu-target.js';
import { cropFrame, rendererBeside } from './target-parts.js';

/** A target of the same kind as `renderer`'s surface, so it gets the very pixels that that would. */
export function createTarget(renderer: Renderer, { width, height }: Readonly<Size>): Target {
  const size = { width: Math.ceil(width), height: Math.ceil(height) };
  const surface = renderer.surface.createOffscreen?.();
  return surface ? new GpuTarget(surface, renderer, size) : new CanvasTarget(renderer, size);
}

/** The canvases of targets, which may hold many pictures in turn within one drawing. */
export const targetCanvases = /* @__PURE__ */ new WeakSet<object>();

/** A target on a 2D canvas. Its stills are real bitmaps, which a game's own `Tint` can read. */
export class CanvasTarget implements Target {
  readonly #parent: Renderer;
  readonly #size: Size;
  #canvas!: OffscreenCanvas;
  #begin: (() => Renderer) | undefined;
  #frame!: Frame;

  constructor(parent: Renderer, { width, height }: Readonly<Size>) {
    this.#parent = parent;
    this.#size = { width: Math.ceil(width), height: Math.ceil(height) };
  }

  begin(): Renderer {
    return (this.#begin ??= this.#open())();
  }

  take(): Still | undefined {
    try {
      return createFrame(this.#canvas.transferToImageBitmap()) as Still;
    } catch {
      // The game's canvas may not have been told of the loss yet. `begin` starts on a new one.
      this.#begin = undefined;
      return undefined;
    }
  }

  peek(size: Readonly<Size>): Frame {
    return cropFrame(this.#frame, size);
  }

  release(): void {
    if (this.#begin) this.#canvas.width = this.#canvas.height = 0;
    this.#begin = undefined;
  }

  #open(): () => Renderer {
    this.#canvas = new OffscreenCanvas(this.#size.width, this.#size.height);
    targetCanvases.add(this.#canvas);
    this.#frame = createFrame(this.#canvas);
    return rendererOnCanvas(this.#parent, this.#canvas);
  }
}

/** As `rendererBeside`, on a canvas of its own. */
function rendererOnCanvas(parent: Renderer, canvas: OffscreenCanvas): () => Renderer {
  const ctx = canvas.getContext('2d') as unknown as CanvasRenderingContext2D;
  const { width, height } = canvas;
  const begin = rendererBeside(parent, new CanvasSurface(ctx, parent.smoothing), { width, height });
  let drawing = -1;
  return () => {
    // A font arrives only between two drawings, and each change of font takes time.
    if (drawing !== parent.pictures.drawings) ctx.font = OTHER_FONT;
    drawing = parent.pictures.drawings;
    return begin();
  };
}

/** A copy of `frame` whose pixels `edit` has changed. The context has the size of its source. */
export function editFrame(
  renderer: Renderer,
  frame: Frame,
  edit: (ctx: OffscreenCanvasRenderingContext2D) => void,
): Frame {
  const { x, y, width, height } = frame.source;
  const ctx = sizedScratch(renderer, editFrame, frame.source);
  ctx.imageSmoothingEnabled = renderer.smoothing;
  ctx.drawImage(frame.image, x, y, width, height, 0, 0, width, height);
  edit(ctx);
  const image = ctx.canvas.transferToImageBitmap();
  ctx.canvas.width = 0;
  return { ...frame, image, source: { x: 0, y: 0, width, height } };
}

/** The context that `user` keeps, empty and with no settings. Making one costs more than a small edit. */
export function sizedScratch(
  renderer: Renderer,
  user: object,
  { width, height }: Readonly<Size>,
): OffscreenCanvasRenderingContext2D {
  const ctx = renderer.pictures.get(user, createContext);
  ctx.canvas.width = Math.ceil(width);
  ctx.canvas.height = Math.ceil(height);
  return ctx;
}

function createContext(): OffscreenCanvasRenderingContext2D {
  // That keeps the canvas off the GPU, so its memory cannot be taken.
  return new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
}

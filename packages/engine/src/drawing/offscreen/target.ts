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
  readonly #settings: CanvasRenderingContext2DSettings | undefined;
  #canvas!: OffscreenCanvas;
  #begin: (() => Renderer) | undefined;
  #frame!: Frame;

  constructor(
    parent: Renderer,
    { width, height }: Readonly<Size>,
    settings?: CanvasRenderingContext2DSettings,
  ) {
    this.#parent = parent;
    this.#size = { width: Math.ceil(width), height: Math.ceil(height) };
    this.#settings = settings;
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
    return rendererOnCanvas(this.#parent, this.#canvas, this.#settings);
  }
}

/** As `rendererBeside`, on a canvas of its own. */
function rendererOnCanvas(
  parent: Renderer,
  canvas: OffscreenCanvas,
  settings?: CanvasRenderingContext2DSettings,
): () => Renderer {
  const ctx = canvas.getContext('2d', settings) as unknown as CanvasRenderingContext2D;
  const { width, height } = canvas;
  const begin = rendererBeside(parent, new CanvasSurface(ctx, parent.smoothing), { width, height });
  return () => {
    ctx.font = OTHER_FONT;
    return begin();
  };
}

/** A copy of `frame` whose pixels `edit` has changed. The context has the size of its source. */
export function editFrame(
  renderer: Renderer,
  frame: Frame,
  edit: (ctx: CanvasRenderingContext2D) => void,
): Frame {
  const { x, y, width, height } = frame.source;
  // That keeps the canvas off the GPU, so its memory cannot be taken.
  const target = new CanvasTarget(renderer, frame.source, { willReadFrequently: true });
  const ctx = target.begin().context();
  ctx.drawImage(frame.image, x, y, width, height, 0, 0, width, height);
  edit(ctx);
  return { ...frame, image: target.take()!.image, source: { x: 0, y: 0, width, height } };
}

import type { Size } from '../../core/geometry/index.js';
import { DrawState } from '../../core/graphics/seams.js';
import { targetsOf } from '../offscreen/seams.js';
import type { Layer } from '../views/seams.js';

const PLAIN = /* @__PURE__ */ new DrawState();

/** Lends `use` an empty layer that is like `beside`, but for its size. */
export function withSpareLayer(beside: Layer, size: Size, use: (spare: Layer) => void): void {
  const { width, height } = size;
  const pool = targetsOf(beside.renderer, beside.engine);
  const target = pool.borrow(beside.renderer, size);
  try {
    use({ ...beside, renderer: target.begin(), width, height });
  } finally {
    pool.giveBack(target);
  }
}

export function halfOf({ width, height }: Size): Size {
  return { width: Math.ceil(width / 2), height: Math.ceil(height / 2) };
}

/** On Canvas 2D: lends `paint` the layer's context, in its pixels and with smoothing on. */
export function paintOn(layer: Layer, paint: (ctx: CanvasRenderingContext2D) => void): void {
  const ctx = layer.renderer.surface.context(PLAIN);
  ctx.save();
  try {
    ctx.imageSmoothingEnabled = true;
    paint(ctx);
  } finally {
    ctx.restore();
  }
}

/** On Canvas 2D: the canvas in whose top left corner the layer lies. */
export function canvasOf(layer: Layer): HTMLCanvasElement {
  return layer.renderer.surface.context(PLAIN).canvas;
}

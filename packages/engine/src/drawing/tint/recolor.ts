// What a tint does, done to a color and to a picture. No pixel is read: that waits for the GPU, and
// a browser that resists fingerprinting answers with noise.

import type { Frame, Renderer } from '../../core/graphics/index.js';
import { editFrame, sizedScratch } from '../offscreen/seams.js';

type Context = OffscreenCanvasRenderingContext2D;

/** Red, green and blue are multiplied by `factors`, and then `cover` is laid over them. */
export interface Recoloring {
  readonly factors: readonly number[];
  /** Red, green, blue and alpha, from 0 to 255. */
  readonly cover: Uint8ClampedArray;
}

export function recolorColor(pixel: Uint8ClampedArray, { factors, cover }: Recoloring): string {
  const covered = cover[3]! / 255;
  factors.forEach((factor, i) => {
    pixel[i] = Math.min(255, pixel[i]! * factor) * (1 - covered) + cover[i]! * covered;
  });
  return toCss(pixel);
}

export function recolorFrame(renderer: Renderer, frame: Frame, how: Recoloring): Frame {
  return editFrame(renderer, frame, (ctx) => {
    if (how.factors.some((factor) => factor !== 1)) multiply(ctx, frame, how.factors, renderer);
    if (how.cover[3]) fill(ctx, 'source-atop', how.cover);
  });
}

/** Blend modes would leave a fringe where a picture is translucent, so it is made opaque for them. */
function multiply(
  ctx: Context,
  frame: Frame,
  factors: readonly number[],
  renderer: Renderer,
): void {
  const { x, y } = frame.source;
  // White where the picture is clear, and black where it is opaque.
  const clearness = sizedScratch(renderer, multiply, frame.source);
  clearness.drawImage(frame.image, -x, -y);
  fill(clearness, 'source-in', [0, 0, 0]);
  fill(clearness, 'destination-over', [255, 255, 255]);

  // On black, each color is multiplied by its alpha. Dodging divides by 1 less what is drawn.
  fill(ctx, 'destination-over', [0, 0, 0]);
  ctx.globalCompositeOperation = 'color-dodge';
  ctx.drawImage(clearness.canvas, 0, 0);
  clearness.canvas.width = 0;
  const darker = factors.map((factor) => 255 * Math.min(1, factor));
  const lighter = factors.map((factor) => 255 - 255 / Math.max(1, factor));
  fill(ctx, 'multiply', darker);
  if (lighter.some(Boolean)) fill(ctx, 'color-dodge', lighter);
  ctx.globalCompositeOperation = 'destination-in';
  ctx.drawImage(frame.image, -x, -y);
}

function fill(ctx: Context, blendMode: GlobalCompositeOperation, color: ArrayLike<number>): void {
  ctx.globalCompositeOperation = blendMode;
  ctx.fillStyle = toCss(color);
  ctx.fillRect(0, 0, ctx.canvas.width, ctx.canvas.height);
}

function toCss(channels: ArrayLike<number>): string {
  const [red, green, blue, alpha = 255] = Array.from(channels, Math.round);
  return `rgb(${red} ${green} ${blue} / ${alpha / 255})`;
}

// What a tint does, done to a color and to a picture. No pixel is read: that waits for the GPU, and
// a browser that resists fingerprinting answers with noise.

import type { Frame, Renderer } from '../../core/graphics/index.js';
import { editFrame } from '../offscreen/seams.js';
import { createScratch } from './shade.js';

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

/** Blend modes would leave a fringe where a picture is translucent, so it is made opaque for them. */
export function recolorFrame(renderer: Renderer, frame: Frame, how: Recoloring): Frame {
  const { x, y, width, height } = frame.source;
  const fill = (
    ctx: CanvasCompositing & CanvasFillStrokeStyles & CanvasRect,
    blendMode: GlobalCompositeOperation,
    color: ArrayLike<number>,
  ): void => {
    ctx.globalCompositeOperation = blendMode;
    ctx.fillStyle = toCss(color);
    ctx.fillRect(0, 0, width, height);
  };

  // White where the picture is clear, and black where it is opaque.
  const clearness = createScratch(Math.ceil(width), Math.ceil(height));
  clearness.drawImage(frame.image, -x, -y);
  fill(clearness, 'source-in', [0, 0, 0]);
  fill(clearness, 'destination-over', [255, 255, 255]);
  const darker = how.factors.map((factor) => 255 * Math.min(1, factor));
  const lighter = how.factors.map((factor) => 255 - 255 / Math.max(1, factor));

  return editFrame(renderer, frame, (ctx) => {
    // On black, each color is multiplied by its alpha. Dodging divides by 1 less what is drawn.
    fill(ctx, 'destination-over', [0, 0, 0]);
    ctx.globalCompositeOperation = 'color-dodge';
    ctx.drawImage(clearness.canvas, 0, 0);
    fill(ctx, 'multiply', darker);
    fill(ctx, 'color-dodge', lighter);
    fill(ctx, 'source-over', how.cover);
    ctx.globalCompositeOperation = 'destination-in';
    ctx.drawImage(frame.image, -x, -y);
  });
}

function toCss(channels: ArrayLike<number>): string {
  const [red, green, blue, alpha = 255] = Array.from(channels, Math.round);
  return `rgb(${red} ${green} ${blue} / ${alpha / 255})`;
}

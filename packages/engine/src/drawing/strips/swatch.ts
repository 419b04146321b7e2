// A strip's picture, cut out of its sheet and upright, so that it can be repeated. Its top and bottom
// rows are there twice, or smoothing would mix each with the other.

import { heightOf, isWholeFrame, widthOf } from '../../core/graphics/seams.js';
import type { Frame, Renderer } from '../../core/graphics/index.js';
import { CanvasTarget } from '../offscreen/seams.js';

export interface Swatch {
  readonly image: ImageBitmap;
  /** Made by the first canvas that draws it. */
  pattern?: CanvasPattern;
}

/** In the renderer's present tint. None for an empty frame, or while the context is lost. */
export function swatchOf(frame: Frame, renderer: Renderer): Swatch | undefined {
  frame = renderer.state.tint?.frame(frame, renderer) ?? frame;
  const { image, width, height } = frame;
  if (!(width && height)) return undefined;
  // Each strip of a whole picture has a frame of its own, but unless that can change they share.
  const isWhole = isWholeFrame(frame) && width === widthOf(image) && height === heightOf(image);
  const key = isWhole && !('getContext' in image) ? image : frame;
  const swatches = renderer.pictures.get(swatchOf, createSwatches);
  if (!swatches.get(key)) swatches.set(key, paint(frame, renderer));
  return swatches.get(key);
}

function createSwatches(): WeakMap<object, Swatch | undefined> {
  return new WeakMap();
}

function paint(frame: Frame, renderer: Renderer): Swatch | undefined {
  const width = Math.ceil(frame.width);
  const height = Math.ceil(frame.height);
  const target = new CanvasTarget(renderer, { width, height: height + 2 });
  const painter = target.begin();
  painter.drawFrame(frame, { x: 0, y: 1, width, height });
  const ctx = painter.context();
  ctx.drawImage(ctx.canvas, 0, 1, width, 1, 0, 0, width, 1);
  ctx.drawImage(ctx.canvas, 0, height, width, 1, 0, height + 1, width, 1);
  const still = target.take();
  target.release();
  return still && { image: still.image };
}

// A strip's picture, cut out of its sheet and upright, so that it can be repeated. Its top and bottom
// rows are there twice, or smoothing would mix each with the other.

import type { Frame, Renderer } from '../../core/graphics/index.js';
import { CanvasTarget, copiesOf } from '../offscreen/seams.js';

export interface Swatch {
  readonly image: ImageBitmap;
  /** Made by the first canvas that draws it. */
  pattern?: CanvasPattern;
}

/** In the renderer's present tint. None for an empty frame, or while the context is lost. */
export function swatchOf(frame: Frame, renderer: Renderer): Swatch | undefined {
  frame = renderer.state.tint?.frame(frame, renderer) ?? frame;
  if (!(frame.width && frame.height)) return undefined;
  const copies = copiesOf(renderer);
  const kept = copies.get(frame, 'swatch');
  const copy = kept ?? paint(frame, renderer);
  if (copy && !kept) copies.add(frame, 'swatch', copy);
  return copy && renderer.pictures.get(copy, toSwatch);
}

function toSwatch({ image }: Frame): Swatch {
  return { image: image as ImageBitmap };
}

function paint(frame: Frame, renderer: Renderer): Frame | undefined {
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
  return still;
}

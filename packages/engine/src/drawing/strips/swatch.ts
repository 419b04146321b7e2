// A strip's picture, cut out of its sheet and upright, so that it can be repeated. Its top and bottom
// rows are there twice, or smoothing would mix each with the other. Where the strip shrinks it, it
// is halved ahead, since smoothing would skip most of its pixels.

import type { Frame, Renderer } from '../../core/graphics/index.js';
import { CanvasTarget, copiesOf } from '../offscreen/seams.js';
import type { Mesh } from './mesh.js';

/** More than any side can be halved. */
const HALVINGS = 32;

export interface Swatch {
  readonly image: ImageBitmap;
  /** Made by the first canvas that draws it. */
  pattern?: CanvasPattern;
}

/** In the renderer's present tint. None for an empty frame, or while the context is lost. */
export function swatchOf(frame: Frame, mesh: Mesh, renderer: Renderer): Swatch | undefined {
  frame = renderer.state.tint?.frame(frame, renderer) ?? frame;
  if (!(frame.width && frame.height)) return undefined;
  const thickness = mesh.ribs[0]!.width - mesh.margin * 2;
  const along = renderer.smoothing
    ? halvingsIn((frame.width / Math.max(1, mesh.pictureLength)) | 1)
    : 0;
  const across = renderer.smoothing ? halvingsIn((frame.height / Math.max(1, thickness)) | 1) : 0;
  // The string of a small number, unlike a joined one, is not made anew in each frame.
  const variant = String(along * HALVINGS + across);
  const copies = copiesOf(renderer);
  const kept = copies.get(frame, variant);
  const copy = kept ?? paintHalved(frame, along, across, renderer);
  if (copy && !kept) copies.add(frame, variant, copy);
  return copy && renderer.pictures.get(copy, toSwatch);
}

/** How often a whole number can be halved before it is 1. */
function halvingsIn(shrink: number): number {
  return 31 - Math.clz32(shrink);
}

function toSwatch({ image }: Frame): Swatch {
  return { image: image as ImageBitmap };
}

/** One halving at a time, so that each pixel is the mean of all that it stands for. */
function paintHalved(
  frame: Frame,
  along: number,
  across: number,
  renderer: Renderer,
): Frame | undefined {
  if (along <= 0 && across <= 0) return paint(frame, renderer);
  const width = Math.ceil(frame.width / (along > 0 ? 2 : 1));
  const height = Math.ceil(frame.height / (across > 0 ? 2 : 1));
  const target = new CanvasTarget(renderer, { width, height });
  target.begin().drawFrame(frame, { x: 0, y: 0, width, height });
  const half = target.take();
  target.release();
  const swatch = half && paintHalved(half, along - 1, across - 1, renderer);
  half?.image.close();
  return swatch;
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

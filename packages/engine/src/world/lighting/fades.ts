// Small black pictures whose alpha fades, to be stretched over faces and the edges of shadows.

import { CanvasTarget } from '../../drawing/offscreen/seams.js';
import type { Frame, Renderer } from '../../core/graphics/index.js';

export interface Fade {
  readonly side: number;
  /** Takes shares of the width and the height. */
  alphaAt(x: number, y: number): number;
}

/** Along a face, which runs through its middle. */
export const FACE: Fade = { side: 64, alphaAt: (_, y) => acrossFace(y) };
/** The same, coming in from the left. Two that meet add up to `FACE`. */
export const FACE_END: Fade = { side: 64, alphaAt: (x, y) => ease(x) * acrossFace(y) };
/** A wedge from the top left corner: whole along the top side, and gone at the diagonal. */
export const PENUMBRA: Fade = { side: 256, alphaAt: (x, y) => ease(Math.max(0, 1 - y / x)) };

export function pictureOfFade(fade: Fade, renderer: Renderer): Frame | undefined {
  const kept = renderer.pictures.get(fade, createHolder);
  return (kept.picture ??= paint(fade, renderer));
}

function createHolder(): { picture?: Frame } {
  return {};
}

function paint({ side, alphaAt }: Fade, renderer: Renderer): Frame | undefined {
  const pixels = new ImageData(side, side);
  for (let i = 0; i < side * side; i++) {
    const alpha = alphaAt(((i % side) + 0.5) / side, (Math.floor(i / side) + 0.5) / side);
    pixels.data[i * 4 + 3] = alpha * 255;
  }
  const target = new CanvasTarget(renderer, pixels);
  target.begin().context().putImageData(pixels, 0, 0);
  const picture = target.take();
  target.release();
  return picture;
}

function acrossFace(y: number): number {
  const depth = Math.abs(y * 2 - 1);
  return 1 - ease(depth * depth);
}

/** From 0 to 1, and level at both ends so that neither shows as an edge. */
export function ease(share: number): number {
  return share * share * (3 - 2 * share);
}

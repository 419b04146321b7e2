// A frame on a sheet may be trimmed, turned or scaled, and has neighbors that must not show. Such a
// frame brings the code for that, so a game of whole pictures ships none of it.

import type { Rect } from '../geometry/index.js';
import { heightOf, wholeFrame, widthOf, type Frame, type Picture } from './frame.js';
import type { PictureCache } from './picture-cache.js';
import { Area } from './quad.js';

/** How a frame lies in its picture. Only the engine uses it. */
export interface Packing {
  /** @internal Shrinks `box`, which the whole frame would fill, to the part that has pixels. */
  trim(frame: Frame, box: Rect): void;
  /** @internal For a 2D context: the same pixels, upright, and with none around them to mix in. */
  isolate(frame: Frame, pictures: PictureCache, isSmoothed: boolean): Pixels;
}

/** What `drawImage` needs of a frame. */
export type Pixels = Pick<Frame, 'image' | 'source'>;

/** Makes a frame of a rectangle in a picture; by default, of all of it. */
export function createFrame(image: Picture, source?: Rect): Frame {
  const whole = wholeFrame(image);
  const { x = 0, y = 0, width, height } = source ?? whole.source;
  return { ...whole, width, height, source: { x, y, width, height }, packing: ON_SHEET };
}

export const ON_SHEET: Packing = {
  trim(frame, box) {
    const { source, rotated, scale = 1 } = frame;
    const scaleX = box.width / frame.width;
    const scaleY = box.height / frame.height;
    box.x += frame.trimLeft * scaleX;
    box.y += frame.trimTop * scaleY;
    box.width = ((rotated ? source.height : source.width) / scale) * scaleX;
    box.height = ((rotated ? source.width : source.height) / scale) * scaleY;
  },

  isolate(frame, pictures, isSmoothed) {
    if (!frame.rotated && !(isSmoothed && hasNeighbors(frame))) return frame;
    // A game may redraw a canvas at any time, so instead of being copied, that is sampled further in.
    return frame.rotated || !('getContext' in frame.image)
      ? pictures.get(frame, cutOut, frame.image)
      : pictures.get(Inset, createInset).take(frame);
  },
};

function hasNeighbors({ image, source }: Frame): boolean {
  return (
    source.width * source.height > 0 &&
    (source.width < widthOf(image) || source.height < heightOf(image))
  );
}

/** The frame as an upright picture of its own. */
function cutOut({ image, source, rotated }: Frame): Frame {
  const across = Math.ceil(source.width);
  const down = Math.ceil(source.height);
  const canvas = new OffscreenCanvas(rotated ? down : across, rotated ? across : down);
  const ctx = canvas.getContext('2d')!;
  if (rotated) ctx.setTransform(0, -1, 1, 0, 0, across);
  ctx.drawImage(image, source.x, source.y, source.width, source.height, 0, 0, across, down);
  return wholeFrame(canvas.transferToImageBitmap());
}

/** Working space for one call: a frame without the outer half of the pixels at its edges. */
class Inset implements Pixels {
  image!: Picture;
  readonly source = new Area();

  take({ image, source }: Frame): this {
    this.image = image;
    this.source.x = source.x + INSET;
    this.source.y = source.y + INSET;
    this.source.width = source.width - INSET * 2;
    this.source.height = source.height - INSET * 2;
    return this;
  }
}

const INSET = 0.499;

function createInset(): Inset {
  return new Inset();
}

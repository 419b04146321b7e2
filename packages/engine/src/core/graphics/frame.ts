import type { Rect } from '../geometry/index.js';
import { check } from '../support/check.js';
import type { Packing } from './packing.js';

/** Anything that a sprite can show. Loaded in Node, it has only a size. */
export type Picture = ImageBitmap | HTMLImageElement | HTMLCanvasElement | OffscreenCanvas;

/**
 * A part of a picture, such as one sprite of an atlas. All measures are in the artist's pixels, but
 * for `source`. For a packer of your own, write `{ ...createFrame(image, source), trimLeft: 2 }`.
 */
export interface Frame {
  /** The whole picture that it is a part of. */
  readonly image: Picture;
  /** The width as the artist drew it, before a packer trimmed or turned it. */
  readonly width: number;
  /** The height as the artist drew it, before a packer trimmed or turned it. */
  readonly height: number;
  /** Where the pixels lie in `image`. For a `rotated` frame this is the turned rectangle. */
  readonly source: Readonly<Rect>;
  /** The empty margin that was trimmed from the left of the upright frame. */
  readonly trimLeft: number;
  /** The empty margin that was trimmed from the top of the upright frame. */
  readonly trimTop: number;
  /** True when the pixels are stored a quarter turn clockwise. */
  readonly rotated: boolean;
  /** How many pixels of `image` there are to one of the artist's, if a packer scaled it. Default 1. */
  readonly scale?: number;
  /** The pivot that a sprite made of it takes, in fractions of its size. Default: none. */
  readonly pivot?: { readonly x: number; readonly y: number };
  /** The code that finds its pixels in `image`. Null for a picture that is shown whole. */
  readonly packing: Packing | null;
}

/** The frame of a picture that is shown whole. */
export function wholeFrame(image: Picture): Frame {
  check(
    image?.width >= 0 && (image as HTMLImageElement).complete !== false && !('source' in image),
    'The image',
    'a loaded picture (await its loading) or a result of createFrame',
    image,
  );
  const width = widthOf(image);
  const height = heightOf(image);
  return {
    image,
    width,
    height,
    source: { x: 0, y: 0, width, height },
    trimLeft: 0,
    trimTop: 0,
    rotated: false,
    packing: null,
  };
}

/** In its own pixels: the `width` of an `<img>` is the one that the page gives it. */
export function widthOf(image: Picture): number {
  return (image as HTMLImageElement).naturalWidth ?? image.width;
}

export function heightOf(image: Picture): number {
  return (image as HTMLImageElement).naturalHeight ?? image.height;
}

/** True when a packer has not trimmed, turned or scaled it. */
export function isWholeFrame(frame: Frame): boolean {
  const { rotated, scale, trimLeft, trimTop, width, height, source } = frame;
  if (rotated || scale || trimLeft || trimTop) return false;
  return width === source.width && height === source.height;
}

/** Sprites of one picture share its frame. A crowd that takes less memory is drawn sooner. */
const wholeFrames = /* @__PURE__ */ new WeakMap<object, Frame>();

export function toFrame(given: Picture | Frame): Frame {
  if ((given as Frame | undefined)?.packing !== undefined) return given as Frame;
  const frame = wholeFrame(given as Picture);
  const known = wholeFrames.get(given);
  // A canvas may have been resized.
  if (frame.width === known?.width && frame.height === known.height) return known;
  wholeFrames.set(given, frame);
  return frame;
}

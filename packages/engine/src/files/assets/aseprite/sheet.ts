// Does to an Aseprite file what Export Sprite Sheet would. This folder is a download of its own.

import { createImage } from '#platform';
import type { Size } from '../../../core/geometry/index.js';
import type { AsepriteDocument, DocumentFrame } from './document.js';
import { flatten } from './flatten.js';
import { checkLimits } from './limits.js';
import { parseAseprite } from './parse.js';

/** Frames share images of up to this many pixels a side, which any WebGL device can hold. */
const PAGE_SIDE = 2048;

/** The JSON of an export, in its array form, and the image that each of its frames is in. */
export interface Sheet {
  data: { frames: { filename: string }[]; meta: object };
  images: ImageBitmap[];
}

export async function readSheet(blob: Blob, signal?: AbortSignal): Promise<Sheet> {
  const file = parseAseprite(new Uint8Array(await blob.arrayBuffer()));
  return drawSheet(file, signal);
}

export async function readFirstFrame(blob: Blob, signal?: AbortSignal): Promise<ImageBitmap> {
  const file = parseAseprite(new Uint8Array(await blob.arrayBuffer()));
  return (await drawSheet({ ...file, frames: file.frames.slice(0, 1) }, signal)).images[0]!;
}

async function drawSheet(file: AsepriteDocument, signal?: AbortSignal): Promise<Sheet> {
  checkLimits(file);
  const { width, height, frames, tags, slices } = file;
  const fit = (side: number): number => Math.max(1, Math.floor(PAGE_SIDE / side));
  const columns = fit(width);
  const perPage = columns * fit(height);

  const pages: ImageBitmap[] = [];
  for (let first = 0; first < frames.length; first += perPage) {
    pages.push(await drawPage(file, frames.slice(first, first + perPage), columns, signal));
  }
  // By number alone, since a bundler changes the file's name.
  const entries = frames.map(({ duration }, index) => ({
    filename: String(index),
    frame: { ...cellAt(index % perPage, columns, file), w: width, h: height },
    duration,
  }));
  // A tag can outlast the frames that it was on.
  const last = frames.length - 1;
  const frameTags = tags.map((tag) => ({
    ...tag,
    from: Math.min(tag.from, last),
    to: Math.min(tag.to, last),
  }));
  return {
    data: { frames: entries, meta: { frameTags, slices } },
    images: frames.map((_, index) => pages[Math.floor(index / perPage)]!),
  };
}

async function drawPage(
  file: AsepriteDocument,
  frames: readonly DocumentFrame[],
  columns: number,
  signal?: AbortSignal,
): Promise<ImageBitmap> {
  const width = Math.min(columns, frames.length) * file.width;
  const height = Math.ceil(frames.length / columns) * file.height;
  const page = new Int32Array(width * height);
  for (const [index, frame] of frames.entries()) {
    signal?.throwIfAborted();
    const pixels = await flatten(file, frame);
    const { x, y } = cellAt(index, columns, file);
    for (let row = 0; row < file.height; row++) {
      page.set(pixels.subarray(row * file.width, (row + 1) * file.width), (y + row) * width + x);
    }
  }
  return createImage(new Uint8ClampedArray(page.buffer), width, height);
}

function cellAt(index: number, columns: number, { width, height }: Size): { x: number; y: number } {
  return { x: (index % columns) * width, y: Math.floor(index / columns) * height };
}

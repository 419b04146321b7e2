import { editFrame } from '../offscreen/seams.js';
import type { Frame, Renderer } from '../../core/graphics/index.js';

/** 32 MB of pictures. */
const MAX_PIXELS = 8 * 1024 * 1024;
/** A small picture counts as this many pixels, which bounds the number of pictures too. */
const MIN_PIXELS = 1024;

type Recolor = (pixels: Uint8ClampedArray) => void;

interface Entry {
  readonly key: string;
  readonly original: object;
  readonly tinted: Frame;
  readonly pixels: number;
  lastUse: number;
}

/** Recolored copies of frames. When it is full, those that were drawn longest ago go. */
class TintedFrames {
  readonly #byTint = new Map<string, Map<object, Entry>>();
  #pixels = 0;
  #uses = 0;

  get(renderer: Renderer, frame: Frame, key: string, recolor: Recolor): Frame {
    if (!frame.source.width || !frame.source.height) return frame;
    const entry =
      this.#byTint.get(key)?.get(identify(frame)) ??
      this.#add(frame, key, copyFrame(renderer, frame, recolor));
    entry.lastUse = this.#uses++;
    return entry.tinted;
  }

  #add(frame: Frame, key: string, tinted: Frame): Entry {
    const original = identify(frame);
    const pixels = Math.max(MIN_PIXELS, tinted.image.width * tinted.image.height);
    this.#pixels += pixels;
    if (this.#pixels > MAX_PIXELS) this.#makeRoom();
    const entry = { key, original, tinted, pixels, lastUse: 0 };
    this.#byTint.set(key, (this.#byTint.get(key) ?? new Map()).set(original, entry));
    return entry;
  }

  /** Frees a quarter at once, so that the sort is rare. */
  #makeRoom(): void {
    const entries = [...this.#byTint.values()].flatMap((frames) => [...frames.values()]);
    for (const { key, original, tinted, pixels } of entries.sort((a, b) => a.lastUse - b.lastUse)) {
      if (this.#pixels <= MAX_PIXELS * 0.75) return;
      const frames = this.#byTint.get(key)!;
      frames.delete(original);
      if (!frames.size) this.#byTint.delete(key);
      (tinted.image as ImageBitmap).close();
      this.#pixels -= pixels;
    }
  }
}

/** The renderer's own cache, which it drops when its context is restored. */
export function tintedFrames(renderer: Renderer): TintedFrames {
  return renderer.pictures.get(TintedFrames, createCache);
}

function createCache(): TintedFrames {
  return new TintedFrames();
}

/** Each sprite of a whole picture has a frame of its own, but unless that can change they share. */
function identify(frame: Frame): object {
  const { image, source, width, height, rotated } = frame;
  const isUntrimmed = !rotated && source.width === width && source.height === height;
  const isWhole = isUntrimmed && width === image.width && height === image.height;
  return isWhole && !('getContext' in image) ? image : frame;
}

/** Pixel by pixel, because blend modes leave a fringe where a picture is translucent. */
function copyFrame(renderer: Renderer, frame: Frame, recolor: Recolor): Frame {
  return editFrame(renderer, frame, (ctx) => {
    const pixels = ctx.getImageData(0, 0, ctx.canvas.width, ctx.canvas.height);
    recolor(pixels.data);
    ctx.putImageData(pixels, 0, 0);
  });
}

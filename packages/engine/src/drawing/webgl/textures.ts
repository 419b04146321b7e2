import type { Rect, Size } from '../../core/geometry/index.js';
import type { Picture } from '../../core/graphics/index.js';
import { heightOf, widthOf } from '../../core/graphics/seams.js';
import { check } from '../../core/support/check.js';
import { createScratch } from '../tint/seams.js';
import type { Batch } from './batch.js';
import { Texture } from './texture.js';

/** A picture that has not been drawn for this many frames loses its texture. */
const MAX_IDLE_FRAMES = 600;
/** 256 MiB. Above it, the stalest go at once, but never what the last frame drew. */
const MAX_PIXELS = 64 * 1024 * 1024;
/** A picture that is too large for one texture is cut into squares of this side. */
export const PIECE_SIDE = 2048;

/** The textures of one picture: one, or for a large one a square at a time, row by row. */
export interface Upload extends Size {
  readonly isInPieces: boolean;
  readonly textures: (Texture | undefined)[];
  /** A game may redraw a canvas at any time, so that is copied in each frame that shows it. */
  readonly isCanvas: boolean;
  /** Where an `<img>` had its pixels from. None while it loads. */
  readonly url: string | undefined;
  lastFrame: number;
}

/** Makes textures, keeps those of pictures while they are in use, and frees them. */
export class Textures {
  readonly gl: WebGL2RenderingContext;
  /** The longest side that a texture can have. */
  readonly maxSide: number;
  frame = 0;
  readonly #batch: Batch;
  readonly #smoothing: boolean;
  readonly #all = new Set<Texture>();
  readonly #uploads = new Map<Picture, Upload>();
  #pixels = 0;

  constructor(gl: WebGL2RenderingContext, batch: Batch, smoothing: boolean) {
    this.#smoothing = smoothing;
    this.gl = gl;
    this.#batch = batch;
    this.maxSide = (gl.getParameter(gl.MAX_TEXTURE_SIZE) as number | null) ?? PIECE_SIDE;
  }

  create(size: Readonly<Size>): Texture {
    const side = Math.max(size.width, size.height);
    check(side <= this.maxSide, "A picture's side", `at most ${this.maxSide}`, side);
    const texture = new Texture(this, size);
    texture.isSmooth = this.#smoothing;
    this.#all.add(texture);
    this.#pixels += size.width * size.height;
    return texture;
  }

  /** False for one that has been closed, or lost with an earlier context. */
  has(texture: Texture): boolean {
    return this.#all.has(texture);
  }

  free(texture: Texture): void {
    if (!this.#all.delete(texture)) return;
    this.#batch.flush();
    this.gl.deleteTexture(texture.handle);
    this.#pixels -= texture.width * texture.height;
  }

  /** Marks a picture as in use. */
  find(image: Picture): Upload {
    let upload = this.#uploads.get(image);
    if (upload?.lastFrame === this.frame) return upload;
    const width = widthOf(image);
    const height = heightOf(image);
    // This throws where Canvas 2D would, as for a closed bitmap.
    if (!(width && height)) createScratch(1, 1).drawImage(image, 0, 0);
    const url = 'complete' in image && image.complete ? image.currentSrc : undefined;
    if (upload?.width !== width || upload.height !== height || upload.url !== url) {
      if (upload) this.#drop(upload, image);
      const isInPieces = Math.max(width, height) > this.maxSide;
      const isCanvas = 'getContext' in image;
      upload = { width, height, isInPieces, isCanvas, url, textures: [], lastFrame: 0 };
      this.#uploads.set(image, upload);
    }
    upload.lastFrame = this.frame;
    return upload;
  }

  /** The texture for a picture, or for the square of that `index`, which covers `area` of it. */
  textureOf(image: Picture, upload: Upload, index = 0, area?: Readonly<Rect>): Texture {
    let texture = upload.textures[index];
    if (texture && (!upload.isCanvas || texture.lastFrame === this.frame)) return texture;
    const canvas = upload.isCanvas && !area ? (image as OffscreenCanvas) : copyOf(image, area);
    texture = upload.textures[index] ??= this.create(canvas);
    texture.write(canvas, canvas);
    if (!area) texture.image = image;
    texture.lastFrame = this.frame;
    return texture;
  }

  /** Call it before each frame. */
  age(): void {
    this.#uploads.forEach(this.#sweep);
    if (this.#pixels > MAX_PIXELS) this.#dropStalest();
    this.frame++;
  }

  /** After the context was lost: its textures are gone, and must not be deleted in the new one. */
  forget(): void {
    this.#all.clear();
  }

  destroy(): void {
    for (const texture of this.#all) this.free(texture);
    this.#uploads.clear();
  }

  readonly #sweep = (upload: Upload, image: Picture): void => {
    // A bitmap that has been closed has no width.
    const patience = image.width ? MAX_IDLE_FRAMES : 0;
    if (this.frame - upload.lastFrame > patience) this.#drop(upload, image);
  };

  #dropStalest(): void {
    const idle = [...this.#uploads].filter(([, { lastFrame }]) => lastFrame < this.frame);
    for (const [image, upload] of idle.sort(([, a], [, b]) => a.lastFrame - b.lastFrame)) {
      if (this.#pixels > MAX_PIXELS) this.#drop(upload, image);
    }
  }

  #drop({ textures }: Upload, image: Picture): void {
    for (const texture of textures) texture?.close();
    this.#uploads.delete(image);
  }
}

/** A canvas gives the same colors and alpha as Canvas 2D draws, however the picture was decoded. */
function copyOf(image: Picture, area?: Readonly<Rect>): OffscreenCanvas {
  const { width, height } = area ?? { width: widthOf(image), height: heightOf(image) };
  const ctx = createScratch(width, height);
  ctx.drawImage(image, -(area?.x ?? 0), -(area?.y ?? 0));
  return ctx.canvas;
}

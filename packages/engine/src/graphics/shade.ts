// Colors as numbers, for a surface that recolors as it draws instead of keeping recolored copies.

/** On a `Tint` that can be put as a `Shade`: a function that gives it. */
export const SHADE = /* @__PURE__ */ Symbol();

type Channels = ArrayLike<number>;

/** A pixel is multiplied by `color` and `gain`, mixed with `cover`, and then faded by `alpha`. */
export class Shade {
  /** Red in the lowest byte, then green and blue. */
  declare readonly color: number;
  declare readonly cover: number;
  /** How much of the cover is taken, from 0 to 255. */
  declare readonly covered: number;
  declare readonly gain: number;
  alpha = 1;

  /** Channels run from 0 to 255. */
  constructor(color: Channels, gain = 1, cover: Channels = [0, 0, 0, 0]) {
    this.color = pack(color);
    this.gain = gain;
    this.cover = pack(cover);
    this.covered = cover[3]!;
  }
}

function pack(channels: Channels): number {
  return channels[0]! | (channels[1]! << 8) | (channels[2]! << 16);
}

/** A canvas of one pixel, which stays off the GPU. */
export function createPixel(): OffscreenCanvasRenderingContext2D {
  return new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
}

/** Red, green, blue and alpha from 0 to 255. Painting it lets the browser read any CSS syntax. */
export function readColor(color: string, pixel = createPixel()): Uint8ClampedArray {
  pixel.clearRect(0, 0, 1, 1);
  // What is not a color is ignored, and so comes out black.
  pixel.fillStyle = '#000';
  pixel.fillStyle = color;
  pixel.fillRect(0, 0, 1, 1);
  return pixel.getImageData(0, 0, 1, 1).data;
}

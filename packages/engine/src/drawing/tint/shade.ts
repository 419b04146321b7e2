// Colors as numbers, for a surface that recolors as it draws instead of keeping recolored copies.

/** On a `Tint` that can be put as a `Shade`: a function that gives it. */
export const SHADE = /* @__PURE__ */ Symbol('shade');

type Channels = ArrayLike<number>;

/** A pixel is multiplied by `color` and `gain`, mixed with `cover`, and then faded by `alpha`. */
export class Shade {
  /** Red in the lowest byte, then green and blue. */
  readonly color: number;
  /** The same, and in the highest byte how much of it is taken. */
  cover = 0;
  gain = 1;
  alpha = 1;

  /** Channels run from 0 to 255. */
  constructor(color: Channels) {
    this.color = color[0]! | (color[1]! << 8) | (color[2]! << 16);
  }
}

/** A canvas that stays off the GPU, by default of one pixel. */
export function createScratch(width = 1, height = 1): OffscreenCanvasRenderingContext2D {
  return new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
}

/** Red, green, blue and alpha from 0 to 255. Painting it lets the browser read any CSS syntax. */
export function readColor(color: string, pixel = createScratch()): Uint8ClampedArray {
  pixel.clearRect(0, 0, 1, 1);
  // What is not a color is ignored, and so comes out black.
  pixel.fillStyle = '#000';
  pixel.fillStyle = color;
  pixel.fillRect(0, 0, 1, 1);
  return pixel.getImageData(0, 0, 1, 1).data;
}

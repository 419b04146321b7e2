// Colors as numbers, for a surface that recolors as it draws instead of keeping recolored copies.

/** On a `Tint` that can be put as a `Shade`: a function that gives it. */
export const SHADE = /* @__PURE__ */ Symbol('shade');

const HEX = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i;
const PLAIN = /^(#|rgb)/;
const NUMBERS = /-?[\d.]+(e-?\d+)?|none/g;

type Channels = ArrayLike<number>;

/** Working space for one call. Making it takes far longer than reading a color. */
let parser: CanvasFillStrokeStyles | undefined;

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

/**
 * Red, green, blue and alpha from 0 to 255. The browser reads any CSS syntax, as a context's style,
 * and spells it plainly. No pixel is read, since some browsers answer that with noise.
 */
export function readColor(color: string): Uint8ClampedArray {
  if (HEX.test(color)) return readHex(color.slice(1));
  parser ??= createScratch();
  // What is not a color is ignored, and so comes out black.
  parser.fillStyle = '#000';
  parser.fillStyle = color;
  // One such as `oklch()` keeps its spelling, until it is mixed.
  if (!PLAIN.test(parser.fillStyle)) parser.fillStyle = `color-mix(in srgb, ${color}, ${color})`;
  const plain = parser.fillStyle;
  if (HEX.test(plain)) return readHex(plain.slice(1));
  const numbers = plain.match(NUMBERS)!.map((number) => Number(number) || 0);
  const [red, green, blue] = numbers.map((number) => number * (plain.startsWith('rgb') ? 1 : 255));
  return Uint8ClampedArray.of(red!, green!, blue!, (numbers[3] ?? 1) * 255);
}

function readHex(digits: string): Uint8ClampedArray {
  const pairs = digits.length < 6 ? digits.replace(/./g, '$&$&') : digits;
  const bytes = parseInt(pairs.padEnd(8, 'f'), 16);
  return Uint8ClampedArray.of(bytes >>> 24, (bytes >> 16) & 255, (bytes >> 8) & 255, bytes & 255);
}

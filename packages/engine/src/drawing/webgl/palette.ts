import { Shade, createScratch, readColor } from '../tint/seams.js';

/** Past this many, the oldest is read again when it next comes up. */
const MAX_COLORS = 32_768;

class Color extends Shade {
  /** Red, green, blue and alpha from 0 to 1, with alpha multiplied in. */
  readonly channels: Float32Array;

  constructor(pixel: Uint8ClampedArray) {
    super(pixel);
    const [red = 0, green = 0, blue = 0, alpha = 0] = Array.from(pixel, (value) => value / 255);
    this.alpha = alpha;
    this.channels = Float32Array.of(red * alpha, green * alpha, blue * alpha, alpha);
  }
}

/** Turns CSS colors into the numbers that the shader takes, and remembers them. */
export class Palette {
  readonly #shades = new Map<string, Color>();
  /** It goes on through the colors that are added later. */
  readonly #oldest = this.#shades.keys();
  readonly #pixel = createScratch();

  get(color: string): Color {
    let shade = this.#shades.get(color);
    if (shade) return shade;
    if (this.#shades.size === MAX_COLORS) this.#shades.delete(this.#oldest.next().value!);
    this.#shades.set(color, (shade = new Color(readColor(color, this.#pixel))));
    return shade;
  }
}

import { Shade, createPixel, readColor } from '../core/seams.js';

const MAX_COLORS = 4096;

/** Turns CSS colors into the numbers that the shader takes, and remembers them. */
export class Palette {
  readonly #shades = new Map<string, Shade>();
  readonly pixel = createPixel();

  get(color: string): Shade {
    let shade = this.#shades.get(color);
    if (shade) return shade;
    const pixel = readColor(color, this.pixel);
    shade = new Shade(pixel);
    shade.alpha = pixel[3]! / 255;
    if (this.#shades.size >= MAX_COLORS) this.#shades.clear();
    this.#shades.set(color, shade);
    return shade;
  }
}

import { Shade, createScratch, readColor } from '../tint/seams.js';

const MAX_COLORS = 4096;

interface Color extends Shade {
  /** Red, green, blue and alpha from 0 to 1, with alpha multiplied in. */
  channels: Float32Array;
}

/** Turns CSS colors into the numbers that the shader takes, and remembers them. */
export class Palette {
  readonly #shades = new Map<string, Color>();
  readonly #pixel = createScratch();

  get(color: string): Color {
    let shade = this.#shades.get(color);
    if (shade) return shade;
    const pixel = readColor(color, this.#pixel);
    shade = new Shade(pixel) as Color;
    shade.alpha = pixel[3]! / 255;
    // It uses only its own parameters, or every call of `get` would allocate a scope for it.
    shade.channels = new Float32Array(pixel).map(
      (value, i, all) => (value / 255) * (i < 3 ? all[3]! / 255 : 1),
    );
    if (this.#shades.size >= MAX_COLORS) this.#shades.clear();
    this.#shades.set(color, shade);
    return shade;
  }
}

import { Shade, readColor } from '../tint/seams.js';

/** Past this many, one that has gone unused is read again when it next comes up. */
const MAX_COLORS = 32_768;

class Color extends Shade {
  /** Red, green, blue and alpha from 0 to 1, with alpha multiplied in. */
  readonly channels: Float32Array;
  /** True if it has been used since it last went to the back of the line. */
  isFresh = false;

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
  readonly #line = this.#shades.entries();

  get(color: string): Color {
    let shade = this.#shades.get(color);
    if (shade) shade.isFresh = true;
    else {
      while (this.#shades.size === MAX_COLORS) this.#moveLineOn();
      this.#shades.set(color, (shade = new Color(readColor(color))));
    }
    return shade;
  }

  /** The first in line is dropped, unless it is fresh. Reordering at each use would make garbage. */
  #moveLineOn(): void {
    const [color, shade] = this.#line.next().value!;
    this.#shades.delete(color);
    if (shade.isFresh) this.#shades.set(color, shade);
    shade.isFresh = false;
  }
}

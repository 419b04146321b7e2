// Scores and damage change all the time, and each new string would be measured, drawn and uploaded.
// But digits do not join as letters do, so a number is put together from them.

import type { Sketch } from './sketch.js';
import type { Stamps } from './stamps.js';

const ZERO = 48;
/** In place of the digit after the last. */
const END = 10;
/** Browsers place a letter at one of this many places within a pixel. */
const PLACES_IN_PIXEL = 4;
const MAX_FONTS = 256;

export function isNumber(text: string): boolean {
  let length = 0;
  while (length < text.length && (text.charCodeAt(length) - ZERO) >>> 0 < END) length++;
  return length > 0 && length === text.length;
}

export class Digits {
  readonly #stamps: Stamps;
  /** By font, and then by pair of digits, since a font may kern them. */
  readonly #advances = new Map<string, number[]>();

  constructor(stamps: Stamps) {
    this.#stamps = stamps;
  }

  /** Gives nothing unless `text` is a number. */
  measure(text: string, font: string): number | undefined {
    if (!isNumber(text)) return undefined;
    let width = 0;
    for (let i = 0; i < text.length; i++) width += this.#advance(text, i, font);
    return width;
  }

  /** Draws the sketch's key if its `text` is a number, and says if it was. */
  draw(sketch: Sketch, text: string): boolean {
    // With some blend modes, each digit would erase the others.
    if (sketch.state.blendMode !== 'source-over' || !isNumber(text)) return false;
    const { key } = sketch;
    for (let i = 0, { x } = key; i < text.length; i++) {
      if (i) x += this.#advance(text, i - 1, key.font);
      const place = Math.round(x * key.scaleX * PLACES_IN_PIXEL) / PLACES_IN_PIXEL;
      const shift = Math.floor(place);
      key.text = text[i];
      key.x = (place - shift) / key.scaleX;
      sketch.drawKey(shift);
    }
    return true;
  }

  /** How far from the digit at `index` the next one starts, or the number ends. */
  #advance(digits: string, index: number, font: string): number {
    let known = this.#advances.get(font);
    if (!known) {
      if (this.#advances.size === MAX_FONTS) this.#advances.clear();
      this.#advances.set(font, (known = new Array<number>(END * (END + 1))));
    }
    const next = index + 1 < digits.length ? digits.charCodeAt(index + 1) - ZERO : END;
    return (known[next * END + digits.charCodeAt(index) - ZERO] ??=
      this.#stamps.measure(digits.slice(index, index + 2), font) -
      this.#stamps.measure(digits.charAt(index + 1), font));
  }
}

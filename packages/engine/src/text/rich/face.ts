// Gives each style its face.

import type { Entity } from '../../core/index.js';
import type { Renderer } from '../../core/graphics/index.js';
import { fontSize } from '../../core/graphics/seams.js';
import { check, checkPositive } from '../../core/support/check.js';
import type { BitmapFont } from '../bitmap/bitmap-font.js';
import { BitmapFace } from '../bitmap/glyphs.js';
import { cssFace, type Face, type Pen } from '../face.js';
import type { RichStyle } from './style.js';

/** How far a bitmap font leans in italics, across for each pixel up. */
const SLANT = 0.25;

/** Returns a function that gives a style's face. Styles whose letters have the same shapes share one. */
export function createFaces(
  base: { readonly font: string | BitmapFont; readonly pixelSize: number },
  owner: Entity,
): (style: Readonly<RichStyle>) => Face {
  const made: { shapes: unknown[]; face: Face }[] = [];
  return (style) => {
    const { font = base.font, size = 1, bold, italic } = style;
    const shapes = [font, size, bold, italic];
    const known = made.find((each) => each.shapes.every((value, i) => value === shapes[i]));
    if (known) return known.face;
    checkPositive(size, "A style's size");
    const isValid = typeof font === 'string' ? fontSize(font) > 0 : font?.glyphs;
    check(isValid, 'font', "a CSS font in pixels, such as '16px serif', or a bitmap font", font);
    const face =
      typeof font === 'string'
        ? cssFace(styleFont(font, style), owner)
        : new StyledBitmapFace(font, base.pixelSize * size, style);
    made.push({ shapes, face });
    return face;
  };
}

function styleFont(font: string, { size = 1, bold, italic }: Readonly<RichStyle>): string {
  return font.replace(/^(.*?)[\d.]+px/, (_whole, words: string) => {
    // CSS refuses a font with two weights or two slants.
    const swap = (isOn: boolean | undefined, old: RegExp, word: string): void => {
      if (isOn !== undefined) words = (isOn ? word : '') + words.replace(old, '');
    };
    swap(bold, /\b(bold|bolder|lighter|normal|\d+) +/g, 'bold ');
    swap(italic, /\b(italic|oblique|normal) +/g, 'italic ');
    return `${words}${fontSize(font) * size}px`;
  });
}

/** A bitmap font has no bold or italic letters, so this doubles or leans those that it has. */
class StyledBitmapFace extends BitmapFace {
  readonly #style: Readonly<RichStyle>;

  constructor(font: BitmapFont, pixelSize: number, style: Readonly<RichStyle>) {
    super(font, pixelSize, style.bold ? 1 : 0);
    this.#style = style;
  }

  override paint(renderer: Renderer, text: string, x: number, middle: number, pen: Pen): void {
    const { matrix } = renderer.state;
    const { a, b, c, d, e, f } = matrix;
    if (this.#style.italic) {
      matrix.c -= a * SLANT;
      matrix.d -= b * SLANT;
      matrix.e += a * SLANT * middle;
      matrix.f += b * SLANT * middle;
    }
    super.paint(renderer, text, x, middle, pen);
    if (this.#style.bold) super.paint(renderer, text, x + this.pixelSize, middle, pen);
    matrix.c = c;
    matrix.d = d;
    matrix.e = e;
    matrix.f = f;
  }
}

// A face is a font at one size, weight and slant. It hides whether the letters are a CSS font's or
// a bitmap font's.

import { estimateText, fontSize, quoteFamilies } from '../../core/graphics/seams.js';
import { paintText, type Pen } from '../paint-text.js';
import type { Engine } from '../../core/index.js';
import type { Frame, Renderer } from '../../core/graphics/index.js';
import type { BitmapFont } from '../bitmap/bitmap-font.js';
import { GlyphPen, inVisualOrder } from '../bitmap/glyphs.js';
import { check, checkPositive } from '../../core/support/check.js';
import type { RichStyle } from './style.js';

/** How far a bitmap font leans in italics, across for each pixel up. */
const SLANT = 0.25;

export interface Face {
  /** The height of its letters, in pixels. */
  readonly size: number;
  /** How large a picture among its letters is drawn, as a multiple of the picture's own size. */
  scaleOf(frame: Frame): number;
  measure(text: string): number;
  /** Turns text that reads one way into what `paint` takes. */
  prepare(text: string, isRightToLeft: boolean): string;
  /** Draws by the left end and the middle. It sets the pen's font. */
  paint(renderer: Renderer, text: string, x: number, middle: number, pen: Pen): void;
}

/** Returns a function that gives a style's face. Styles whose letters have the same shapes share one. */
export function createFaces(
  base: { readonly font: string | BitmapFont; readonly pixelSize: number },
  engine: Engine | null,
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
        ? cssFace(font, style, engine)
        : bitmapFace(font, style, base.pixelSize * size);
    made.push({ shapes, face });
    return face;
  };
}

function cssFace(plain: string, style: Readonly<RichStyle>, engine: Engine | null): Face {
  const size = fontSize(plain) * (style.size ?? 1);
  const font = quoteFamilies(plain).replace(/^(.*?)[\d.]+px/, (_whole, words: string) => {
    // CSS refuses a font with two weights or two slants.
    const swap = (isOn: boolean | undefined, old: RegExp, word: string): void => {
      if (isOn !== undefined) words = (isOn ? word : '') + words.replace(old, '');
    };
    swap(style.bold, /\b(bold|bolder|lighter|normal|\d+) +/g, 'bold ');
    swap(style.italic, /\b(italic|oblique|normal) +/g, 'italic ');
    return `${words}${size}px`;
  });
  return {
    size,
    scaleOf: ({ height }) => size / (height || 1),
    measure: (text) => (engine?.measureText ?? estimateText)(text, font),
    prepare: (text) => text,
    paint(renderer, text, x, middle, pen) {
      pen.font = font;
      paintText(renderer, text, x, middle, pen);
    },
  };
}

/** It has no bold or italic letters of its own, so it doubles or leans those that it has. */
function bitmapFace(font: BitmapFont, { bold, italic }: RichStyle, pixelSize: number): Face {
  const glyphs = new GlyphPen(font);
  glyphs.pixelSize = pixelSize;
  glyphs.letterSpacing = bold ? 1 : 0;
  return {
    size: font.lineHeight * pixelSize,
    scaleOf: () => pixelSize,
    measure: (text) => glyphs.measure(text),
    prepare: inVisualOrder,
    paint(renderer, text, x, middle, pen) {
      const { matrix } = renderer.state;
      const { a, b, c, d, e, f } = matrix;
      if (italic) {
        matrix.c -= a * SLANT;
        matrix.d -= b * SLANT;
        matrix.e += a * SLANT * middle;
        matrix.f += b * SLANT * middle;
      }
      glyphs.color = pen.color;
      glyphs.outlineWidth = pen.outlineWidth;
      glyphs.paint(renderer, text, x, middle);
      if (bold) glyphs.paint(renderer, text, x + pixelSize, middle);
      matrix.c = c;
      matrix.d = d;
      matrix.e = e;
      matrix.f = f;
    },
  };
}

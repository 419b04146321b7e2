import { fontSize } from '../../core/graphics/seams.js';
import { check, checkPositive } from '../../core/support/check.js';
import type { Phrase } from '../strings/phrase.js';
import { CHANGE, LAYOUT } from '../text-block.js';
import { Text, type TextLayout, type TextOptions, type TextSettings } from '../text.js';
import type { BitmapFont } from './bitmap-font.js';
import { BitmapFace } from './glyphs.js';

/** The options of a {@link BitmapText}. */
export interface BitmapTextOptions extends Omit<TextOptions, 'font'> {
  /** From `loadBitmapFont` or `createBitmapFont`. */
  font: BitmapFont;
  /** Default 1. */
  pixelSize?: number;
  /** A line's height, as a multiple of the font's. Default 1. */
  lineHeight?: number;
}

/**
 * A `Text` whose letters are pictures, and so measure the same everywhere. `color` multiplies
 * them, and a letter that the font lacks shows as its '?'.
 */
export class BitmapText extends Text {
  readonly #bitmapFont: BitmapFont;

  constructor(text: string | Phrase, options: BitmapTextOptions) {
    const { font, pixelSize = 1, lineHeight = 1 } = { ...options };
    check(font?.glyphs, 'font', 'a result of loadBitmapFont or createBitmapFont', font);
    super('', { ...options, lineHeight, font: toCssFont(font, pixelSize) });
    this.#bitmapFont = font;
    // `Text` keeps the size in its CSS font, and asks for a new face whenever that changes.
    const createFace = (css: string): BitmapFace => new BitmapFace(font, pixelSizeOf(font, css));
    this[CHANGE]<TextSettings>({ createFace });
    this.text = text ?? '';
  }

  /** The font that it was made with. */
  get bitmapFont(): BitmapFont {
    return this.#bitmapFont;
  }

  /** How large one pixel of the font is drawn. Whole numbers stay sharp. Default 1. */
  get pixelSize(): number {
    return (this[LAYOUT] as TextLayout).face.pixelSize!;
  }
  set pixelSize(size: number) {
    this.font = toCssFont(this.#bitmapFont, size);
  }
}

/** The size of a pixel at which the font's lines are as tall as a CSS font's size. */
export function pixelSizeOf({ lineHeight }: BitmapFont, cssFont: string): number {
  return checkPositive(fontSize(cssFont), "The font's size") / lineHeight;
}

function toCssFont({ lineHeight }: BitmapFont, pixelSize: number): string {
  return `${lineHeight * checkPositive(pixelSize, 'pixelSize')}px bitmap`;
}

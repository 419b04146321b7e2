import { notState } from '../../core/state/index.js';
import { check } from '../../core/support/check.js';
import { BitmapText, type BitmapFont, type Text } from '../../text/index.js';
import { BitmapFace, pixelSizeOf } from '../../text/seams.js';

/** A bitmap font, for a theme's `letters`. Make it with `bitmapLetters`. */
export interface BitmapLetters {
  /** What it was made from. */
  readonly font: BitmapFont;
  /** @internal */
  createText(): Text;
  /** @internal */
  pixelSizeOf(cssFont: string): number;
  /** @internal */
  measure(text: string, cssFont: string): number;
}

/** Has widgets write in a bitmap font: `theme.letters = bitmapLetters(font)`. */
export function bitmapLetters(font: BitmapFont): BitmapLetters {
  check(font?.glyphs, 'The font', 'a result of loadBitmapFont or createBitmapFont', font);
  return notState<BitmapLetters>({
    font,
    createText: () => new BitmapText('', { font }),
    pixelSizeOf: (cssFont) => pixelSizeOf(font, cssFont),
    measure: (text, cssFont) => new BitmapFace(font, pixelSizeOf(font, cssFont)).measure(text),
  });
}

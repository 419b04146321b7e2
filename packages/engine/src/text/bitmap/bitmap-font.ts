import { notState } from '../../core/state/index.js';
import type { Frame } from '../../core/graphics/index.js';
import { check, checkFinite, checkPositive } from '../../core/support/check.js';

/** One letter of a bitmap font. All measures are in the font's own pixels. */
export interface Glyph {
  /** Its picture. */
  readonly frame: Frame;
  /** How far to the right of the pen the frame lies. */
  readonly offsetX: number;
  /** How far below the top of the line the frame lies. */
  readonly offsetY: number;
  /** How far the pen then moves. */
  readonly advance: number;
  /** What to add to the advance, by the code point of the next letter. */
  readonly kerning: ReadonlyMap<number, number>;
}

/** Letters that are pictures, for a `BitmapText`. */
export interface BitmapFont {
  /** The height of a line, in the font's own pixels. */
  readonly lineHeight: number;
  /** By code point. */
  readonly glyphs: ReadonlyMap<number, Glyph>;
}

/** How the letters of a font that is drawn on a grid are spaced. */
export interface GridFontOptions {
  /** The widths of letters that are narrower than their cell, such as `{ 'il.': 2 }`. */
  widths?: Readonly<Record<string, number>>;
  /** Pixels between letters. Default 0. */
  letterSpacing?: number;
}

/** Makes a font from a sprite sheet's frames, and the `letters` that they show in that order. */
export function createBitmapFont(
  frames: readonly Frame[],
  letters: string,
  { widths = {}, letterSpacing = 0 }: GridFontOptions = {},
): BitmapFont {
  check(
    Array.isArray(frames) && frames[0]?.source,
    'The frames',
    "a sprite sheet's frames",
    frames,
  );
  const isValid = typeof letters === 'string' && letters && [...letters].length <= frames.length;
  check(isValid, 'The letters', `a string of 1 to ${frames.length}, one for each frame`, letters);
  checkFinite(letterSpacing, 'letterSpacing');
  const narrow = Object.entries(widths);
  for (const [group, width] of narrow) checkPositive(width, `The width of "${group}"`);

  const kerning = new Map<number, number>();
  const glyphs = new Map<number, Glyph>();
  [...letters].forEach((letter, index) => {
    const frame: Frame = frames[index];
    const width = narrow.find(([group]) => group.includes(letter))?.[1] ?? frame.width;
    const advance = width + letterSpacing;
    glyphs.set(letter.codePointAt(0)!, { frame, offsetX: 0, offsetY: 0, advance, kerning });
  });
  return notState({ lineHeight: frames[0].height, glyphs });
}

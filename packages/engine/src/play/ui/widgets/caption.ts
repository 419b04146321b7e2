import {
  Text,
  type BitmapFont,
  type BitmapText,
  type RichText,
  type Words,
} from '../../../text/index.js';
import { CREATE_TEXT, Counterpart, isMarkup } from '../../../text/seams.js';
import { place } from '../layout.js';
import { DEFAULT_THEME, type Theme } from '../theme.js';

/** A widget's inner text. */
export type Caption = Text | RichText;

/**
 * Gives a caption its words and the theme's looks. Returns it, or one of the other class that has
 * taken its place. Outside an engine markup is plain, since no theme says what its tags mean.
 */
export function styleCaption(
  old: Caption,
  words: Words,
  theme: Theme,
  font = theme.font,
  color = theme.textColor,
): Caption {
  const markup = theme !== DEFAULT_THEME && isMarkup(words) ? words : undefined;
  const { letters } = theme;
  const isStale =
    bitmapFontOf(old) !== letters?.font ||
    (old instanceof Text
      ? !!markup
      : !markup ||
        old['#settings'].styles !== theme.styles ||
        old['#settings'].pictures !== theme.pictures);
  let caption = old;
  // The widget speaks for it to a screen reader.
  if (isStale)
    caption =
      markup?.[CREATE_TEXT](theme).unset(Counterpart) ?? letters?.createText() ?? new Text();
  if (caption instanceof Text) caption.text = String(words);
  else caption.content = markup!;
  if (caption instanceof Text || !letters) caption.font = font;
  else {
    caption.font = letters.font;
    caption.pixelSize = letters.pixelSizeOf(font);
    caption.lineHeight = 1;
  }
  caption.color = color;
  if (isStale) {
    old.parent!.add(caption);
    old.destroy();
  }
  return caption;
}

function bitmapFontOf(caption: Caption): BitmapFont | undefined {
  return typeof caption.font === 'string' ? (caption as BitmapText).bitmapFont : caption.font;
}

/** Puts it at `x`, in the vertical middle of its parent. */
export function placeCaption(caption: Caption, x: number): void {
  place(caption, 'x', x);
  place(caption, 'y', (caption.parent!.height - caption.height) / 2);
}

/** A picture counts, though it may have no words for a screen reader. */
export function hasContent({ lines }: Caption): boolean {
  return lines.length > 1 || !!lines[0]!.text;
}

export function widestLine({ lines }: Caption): number {
  let widest = 0;
  for (let i = 0; i < lines.length; i++) widest = Math.max(widest, lines[i]!.width);
  return widest;
}

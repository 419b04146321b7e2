import type { Text } from '../../../text/index.js';
import { place } from '../layout.js';
import type { Theme } from '../theme.js';

/** Gives a widget's inner text its words and the theme's looks. */
export function styleCaption(caption: Text, text: string, theme: Theme): void {
  caption.text = text;
  caption.font = theme.font;
  caption.color = theme.textColor;
}

/** Puts it at `x`, in the vertical middle of its parent. */
export function placeCaption(caption: Text, x: number): void {
  place(caption, 'x', x);
  place(caption, 'y', (caption.parent!.height - caption.height) / 2);
}

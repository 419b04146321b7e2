import type { RichVocabulary } from '../../text/index.js';
import type { BitmapLetters } from './bitmap-letters.js';
import type { NineSlice } from './widgets/nine-slice.js';

/** The looks of all widgets. Colors are CSS colors, and lengths are pixels. */
export interface Theme extends RichVocabulary {
  /** A CSS font with its size in pixels. Default '18px sans-serif'. */
  font: string;
  /** The font of titles and headings. Default 'bold 24px sans-serif'. */
  titleFont: string;
  /** From `bitmapLetters`. They stand in for every font, with lines as tall as its size. Default null. */
  letters: BitmapLetters | null;
  /** From `nineSlice`. Drawn in place of `buttonColor`. Default null. */
  buttonArt: NineSlice | null;
  /** From `nineSlice`. Drawn in place of `panelColor`. Default null. */
  panelArt: NineSlice | null;
  /** Labels and other text. Default '#ffffff'. */
  textColor: string;
  /** Placeholders and scroll bars. Default '#a4adc4'. */
  mutedColor: string;
  /** The face of a button. Default '#3b5bc4'. */
  buttonColor: string;
  /** The inside of text fields, dropdowns, boxes and tracks. Default '#151824'. */
  fieldColor: string;
  /** The lines around widgets. Default '#737d9b'. */
  borderColor: string;
  /** The inside of panels and dialogs. Default '#262b3d'. */
  panelColor: string;
  /** What is checked, filled or selected. Default '#ffc83d'. */
  accentColor: string;
  /** The ring around what has the focus. Default '#ffffff'. */
  focusColor: string;
  /** Laid over the game behind a dialog. Default 'rgba(0, 0, 0, 0.6)'. */
  backdropColor: string;
  /** Rounds the corners of widgets. Default 8. */
  cornerRadius: number;
  /** The height of a button or a field. Default 44. */
  controlHeight: number;
  /** On a touch screen controls grow to this many CSS pixels, or at most to twice their height. Default 44. */
  touchHeight: number;
  /** The width of a slider, a progress bar or a text field. Default 220. */
  controlWidth: number;
  /** Between the edge of a widget and its content. Default 16. */
  padding: number;
  /** Between the children of a row or a column. Default 10. */
  gap: number;
}

export const DEFAULT_THEME: Readonly<Theme> = {
  font: '18px sans-serif',
  titleFont: 'bold 24px sans-serif',
  letters: null,
  buttonArt: null,
  panelArt: null,
  textColor: '#ffffff',
  mutedColor: '#a4adc4',
  buttonColor: '#3b5bc4',
  fieldColor: '#151824',
  borderColor: '#737d9b',
  panelColor: '#262b3d',
  accentColor: '#ffc83d',
  focusColor: '#ffffff',
  backdropColor: 'rgba(0, 0, 0, 0.6)',
  cornerRadius: 8,
  controlHeight: 44,
  touchHeight: 44,
  controlWidth: 220,
  padding: 16,
  gap: 10,
};

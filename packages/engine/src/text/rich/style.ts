// Turns tags into styles, and tokens into spans that have one style each.

import { toFrame } from '../../core/graphics/seams.js';
import type { Frame, Picture } from '../../core/graphics/index.js';
import type { BitmapFont } from '../bitmap/bitmap-font.js';
import { colorNames, namedColor } from '../../core/support/color-names.js';
import { unknownName } from '../../core/support/nearest-names.js';
import { pictureOf, type Tag, type Token } from './parse.js';

/** What a tag does to the text inside it. What it leaves out stays as it is outside. */
export interface RichStyle {
  /** A CSS color. */
  color?: string;
  /** A CSS color for the outline of the letters. */
  outlineColor?: string;
  /** True makes the letters bold. */
  bold?: boolean;
  /** True makes the letters italic. */
  italic?: boolean;
  /** A multiple of the font's size. */
  size?: number;
  /** A CSS font with its size in pixels, or a bitmap font. */
  font?: string | BitmapFont;
  /** How far letters rise and fall, as a multiple of the usual, which is an eighth of their size. */
  wave?: number;
  /** How far letters tremble, as a multiple of the usual, which is a sixteenth of their size. */
  shake?: number;
}

/** What the names in markup stand for. */
export interface RichVocabulary {
  /** The game's own tags: `{ item: { color: '#fc3', bold: true } }` gives `[item]`. */
  styles?: Readonly<Record<string, Readonly<RichStyle>>>;
  /** The pictures that `[picture=name]` can show. */
  pictures?: Readonly<Record<string, Picture | Frame>>;
}

/** A stretch of text in one style, or one picture, in UTF-16 units. */
export interface Span {
  readonly start: number;
  end: number;
  readonly style: Readonly<RichStyle>;
  readonly frame: Frame | undefined;
}

export interface StyledText {
  /** Every line break is '\n', and every picture is `PICTURE`. */
  readonly text: string;
  /** They cover `text`, in order. */
  readonly spans: readonly Span[];
  readonly pauses: readonly { readonly at: number; readonly seconds: number }[];
}

/** Unicode's stand-in for an object in text. */
const PICTURE = '\ufffc';
/** Seconds. */
const DEFAULT_PAUSE = 0.4;

export function applyStyles(tokens: readonly Token[], vocabulary: RichVocabulary): StyledText {
  const spans: Span[] = [];
  const pauses: { at: number; seconds: number }[] = [];
  const styles: RichStyle[] = [{}];
  let text = '';
  const append = (letters: string, frame?: Frame): void => {
    const style = styles.at(-1)!;
    const last = spans.at(-1);
    const start = text.length;
    text += letters;
    if (last?.style === style && !last.frame && !frame) last.end = text.length;
    else if (letters) spans.push({ start, end: text.length, style, frame });
  };

  for (const token of tokens) {
    if (token.type === 'text') append(token.text.replace(/\r\n?/g, '\n'));
    else if (token.type === 'frame') append(PICTURE, token.frame);
    else if (token.type === 'close') styles.pop();
    else if (token.type === 'picture') append(PICTURE, findPicture(token.tag, vocabulary));
    else if (token.type === 'pause')
      pauses.push({ at: text.length, seconds: readNumber(token.tag, DEFAULT_PAUSE) });
    else styles.push({ ...styles.at(-1), ...styleOf(token.tag, vocabulary) });
  }
  return { text, spans, pauses };
}

/** The game's own styles come first, so it can change what `[b]` or `[red]` does. */
function styleOf(tag: Tag, { styles = {} }: RichVocabulary): Readonly<RichStyle> {
  const { name, argument } = tag;
  if (Object.hasOwn(styles, name)) return styles[name]!;
  if (name === 'wave' || name === 'shake') return { [name]: readNumber(tag, 1) };
  if (name === 'size') {
    const size = readNumber(tag, 0);
    if (size) return { size };
    throw tag.error('[size] needs a multiple of the font size above 0, as in [size=1.5].');
  }
  if (name === 'color') {
    if (argument && (globalThis.CSS?.supports?.('color', argument) ?? true))
      return { color: argument };
    throw tag.error('[color] needs a CSS color, as in [color=#f80].');
  }
  const isColor = !!namedColor(name);
  if (!isColor && name !== 'b' && name !== 'i') {
    const builtIn = ['b', 'i', 'color', 'size', 'wave', 'shake', 'picture', 'pause'];
    const names = [...builtIn, ...new Set([...colorNames(), ...Object.keys(styles)])];
    throw tag.error(unknownName('tag or style', name, names).message);
  }
  if (argument) throw tag.error(`[${name}] takes no value.`);
  return isColor ? { color: name } : name === 'b' ? { bold: true } : { italic: true };
}

function findPicture(tag: Tag, { pictures = {} }: RichVocabulary): Frame {
  const [name] = pictureOf(tag);
  if (Object.hasOwn(pictures, name)) return toFrame(pictures[name]!);
  throw tag.error(unknownName('picture', name, Object.keys(pictures)).message);
}

function readNumber({ name, argument, error }: Tag, fallback: number): number {
  const number = Number(argument ?? fallback);
  if (Number.isFinite(number) && number >= 0) return number;
  throw error(`[${name}] takes a number, 0 or more, but got ${JSON.stringify(argument)}.`);
}

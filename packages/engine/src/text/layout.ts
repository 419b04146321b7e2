// The one layout of all text: paragraphs, wrapping, direction, alignment and size. It knows nothing
// of fonts or styles, and asks a `Lettering` how much room a part of the text takes.

import type { Engine } from '../core/index.js';
import { check, checkPositive } from '../core/support/check.js';
import { isRightToLeft, type TextDirection } from './direction.js';
import { hyphenate, wrapParagraph } from './wrap.js';

/** Where a line lies in its box. 'start' is the side from which the text reads. */
export type TextAlign = 'start' | 'end' | 'left' | 'center' | 'right';

/** One line after wrapping. */
export interface TextLine {
  /** What the line says. A soft hyphen at which it broke has become a hyphen. */
  readonly text: string;
  /** In pixels. */
  readonly width: number;
}

export interface PlacedLine extends TextLine {
  /** Where it begins in the whole text, in UTF-16 units. A line break counts as one. */
  readonly start: number;
  /** How many units of earlier lines are shown. Spaces and breaks between lines are not. */
  readonly offset: number;
  /** The height of the tallest thing on it, in pixels. */
  readonly size: number;
  /** Pixels from the top of the box. */
  readonly middle: number;
}

/** A text in its fonts. Each method is given a part of it, and where that begins. */
export interface Lettering {
  readonly text: string;
  widthOf(line: string, start: number): number;
  sizeOf(line: string, start: number): number;
}

export interface LayoutSettings {
  readonly wrapWidth: number;
  readonly lineHeight: number;
  readonly direction: TextDirection;
}

export interface Layout {
  /** What a game sees of `placed`. */
  readonly lines: readonly TextLine[];
  readonly placed: readonly PlacedLine[];
  readonly isRightToLeft: boolean;
  readonly width: number;
  readonly height: number;
  /** How far letters can reach past the ends and the middle of their line, in pixels. */
  readonly reach: number;
  /** True if a letter is drawn in pieces that overlap, even without an outline. */
  readonly overlaps?: boolean;
}

const ALIGNMENTS = { start: 0, end: 1, left: 0, center: 0.5, right: 1 };
const DIRECTIONS = ['auto', 'ltr', 'rtl'];

export function layOut(
  lettering: Lettering,
  { wrapWidth, lineHeight, direction }: LayoutSettings,
  engine: Engine | null,
): Layout {
  check(wrapWidth >= 0, 'wrapWidth', '0 or more', wrapWidth);
  check(DIRECTIONS.includes(direction), 'direction', "'auto', 'ltr' or 'rtl'", direction);
  checkPositive(lineHeight, 'lineHeight');
  const wraps = wrapWidth < Infinity;
  const placed: PlacedLine[] = [];
  let start = 0;
  let offset = 0;
  let sizeAbove = 0;
  let widest = 0;
  let tallest = 0;
  for (const paragraph of lettering.text.split(/\r\n?|\n/)) {
    const measure = (line: string, at: number): number => lettering.widthOf(line, start + at);
    const parts = wraps ? wrapParagraph(paragraph, wrapWidth, measure, engine) : [paragraph];
    parts.forEach((part, index) => {
      const ended = index < parts.length - 1 ? hyphenate(part) : part;
      const text = wraps ? ended.trimEnd() : ended;
      const width = lettering.widthOf(text, start);
      const size = lettering.sizeOf(text, start);
      placed.push({
        text,
        width,
        start,
        offset,
        size,
        middle: (sizeAbove + size / 2) * lineHeight,
      });
      start += part.length;
      offset += text.length;
      sizeAbove += size;
      widest = Math.max(widest, width);
      tallest = Math.max(tallest, size);
    });
    start++;
  }
  return {
    lines: placed.map(({ text, width }) => ({ text, width })),
    placed,
    isRightToLeft: isRightToLeft(lettering.text, direction),
    width: wraps ? wrapWidth : widest,
    height: sizeAbove * lineHeight,
    reach: tallest,
  };
}

export function checkAlign(align: TextAlign): TextAlign {
  const isKnown = Object.hasOwn(ALIGNMENTS, align);
  check(isKnown, 'align', "'start', 'end', 'left', 'center' or 'right'", align);
  return align;
}

/** How much of its spare room lies to the left of a line, from 0 to 1. */
export function shareOnLeft(align: TextAlign, isRightToLeft: boolean): number {
  const isMirrored = isRightToLeft && (align === 'start' || align === 'end');
  return isMirrored ? 1 - ALIGNMENTS[align] : ALIGNMENTS[align];
}

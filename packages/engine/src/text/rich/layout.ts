// Wraps styled text, and cuts each line into runs: the parts that are drawn with one call.

import type { Engine } from '../../core/index.js';
import { bidiRuns } from '../bidi.js';
import { segment, wrapParagraph } from '../wrap.js';
import type { Frame } from '../../core/graphics/index.js';
import type { TextLine } from '../text.js';
import type { BitmapFont } from '../bitmap/bitmap-font.js';
import type { Pause } from '../typewriter.js';
import { createFace, type Face } from './face.js';
import type { RichStyle, Span, StyledText } from './style.js';

/** How far below its middle a letter's baseline lies, as a share of its size. */
const BASELINE = 0.3;
/** Arabic and Syriac letters join, so a word of them can only move whole. */
const JOINED = /[\u0600-\u077f]/;

export interface Run {
  readonly text: string;
  /** The same, as its face draws it. */
  readonly prepared: string;
  readonly frame: Frame | undefined;
  readonly style: Readonly<RichStyle>;
  readonly face: Face;
  readonly isRightToLeft: boolean;
  /** How many UTF-16 units of all the lines come before it. */
  readonly offset: number;
  /** Pixels from the left end of its line. */
  readonly x: number;
  readonly width: number;
  readonly height: number;
}

export interface Line extends TextLine {
  readonly runs: readonly Run[];
  /** Pixels from the top of the text. */
  readonly top: number;
  readonly height: number;
  /** The height of its tallest run. */
  readonly size: number;
}

export interface Layout {
  readonly lines: readonly Line[];
  readonly pauses: readonly Pause[];
}

export interface LayoutSettings {
  readonly font: string | BitmapFont;
  readonly pixelSize: number;
  readonly wrapWidth: number;
  readonly lineHeight: number;
}

export function layOut(
  styled: StyledText,
  settings: LayoutSettings,
  isRightToLeft: boolean,
  engine: Engine | null,
): Layout {
  const { wrapWidth, lineHeight } = settings;
  const cutter = new Cutter(styled, settings, engine);
  const lines: Line[] = [];
  const pauses: Pause[] = [];
  let [start, offset, top] = [0, 0, 0];
  for (const paragraph of styled.text.split('\n')) {
    const from = start;
    const measure = (line: string, at: number): number => cutter.measure(from + at, line.length);
    const wraps = wrapWidth < Infinity;
    for (const whole of wraps
      ? wrapParagraph(paragraph, wrapWidth, measure, engine)
      : [paragraph]) {
      const text = wraps ? whole.trimEnd() : whole;
      const runs = cutter.cut(text, start, offset, isRightToLeft);
      const size = runs.reduce((most, run) => Math.max(most, run.height), 0) || cutter.plain.size;
      const width = runs.reduce((sum, run) => sum + run.width, 0);
      lines.push({ text, width, runs, top, height: size * lineHeight, size });
      // A pause among the spaces that were dropped comes at the end of the line.
      for (let next; (next = styled.pauses[pauses.length]) && next.at <= start + whole.length;)
        pauses.push({ ...next, at: offset + Math.min(next.at - start, text.length) });
      start += whole.length;
      offset += text.length;
      top += size * lineHeight;
    }
    start++;
  }
  return { lines, pauses };
}

/** Where a run's middle lies, from the top of the text. Letters of all sizes share a baseline. */
export function middleOf(run: Run, line: Line): number {
  return Math.round(line.top + line.height / 2 + (line.size - run.height) * BASELINE);
}

/** Measures and cuts parts of one styled text. */
class Cutter {
  /** The face of text with no style. */
  readonly plain: Face;
  readonly #styled: StyledText;
  readonly #faces = new Map<RichStyle, Face>();

  constructor(styled: StyledText, settings: LayoutSettings, engine: Engine | null) {
    this.plain = createFace({}, settings, engine);
    this.#styled = styled;
    for (const { style } of styled.spans) {
      if (!this.#faces.has(style)) this.#faces.set(style, createFace(style, settings, engine));
    }
  }

  measure(start: number, length: number): number {
    const spans = this.#spansIn(start, start + length);
    return spans.reduce((sum, span) => sum + this.#widthOf(span), 0);
  }

  /** The runs of `line`, which begins at `start` in the text and at `offset` among the lines. */
  cut(line: string, start: number, offset: number, isRightToLeft: boolean): Run[] {
    const runs: Run[] = [];
    let x = 0;
    for (const stretch of bidiRuns(line, isRightToLeft)) {
      const spans = this.#spansIn(start + stretch.start, start + stretch.end);
      for (const span of stretch.isRightToLeft ? spans.reverse() : spans) {
        const { style, frame } = span;
        const face = this.#faces.get(style)!;
        const spanWidth = this.#widthOf(span);
        let [end, before] = [span.start, 0];
        for (const text of this.#movingParts(span)) {
          end += text.length;
          // From the span's start, so that letters that move keep their kerning.
          const after = end < span.end ? this.#widthOf({ ...span, end }) : spanWidth;
          runs.push({
            text,
            prepared: face.prepare(text, stretch.isRightToLeft),
            frame,
            style,
            face,
            isRightToLeft: stretch.isRightToLeft,
            offset: offset + end - text.length - start,
            x: x + (stretch.isRightToLeft ? spanWidth - after : before),
            width: after - before,
            height: frame ? frame.height * face.scaleOf(frame) : face.size,
          });
          before = after;
        }
        x += spanWidth;
      }
    }
    return runs;
  }

  #movingParts({ start, end, style }: Span): string[] {
    const text = this.#styled.text.slice(start, end);
    if (!style.wave && !style.shake) return [text];
    return JOINED.test(text) ? text.split(/(?<= )/) : segment(text);
  }

  #widthOf({ start, end, style, frame }: Span): number {
    const face = this.#faces.get(style)!;
    if (frame) return frame.width * face.scaleOf(frame);
    return face.measure(this.#styled.text.slice(start, end));
  }

  /** The spans between two offsets, cut to fit. */
  #spansIn(start: number, end: number): Span[] {
    const { spans } = this.#styled;
    let [low, high] = [0, spans.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (spans[middle]!.end <= start) low = middle + 1;
      else high = middle;
    }
    const found: Span[] = [];
    for (let span; start < end && (span = spans[low++]); start = span.end)
      found.push({ ...span, start, end: Math.min(end, span.end) });
    return found;
  }
}

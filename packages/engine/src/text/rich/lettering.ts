// Measures styled text for the layout, and cuts each line into runs: the parts that are drawn with
// one call. Letters in one face are measured as one string, whatever their colors and motions, so
// they keep the kerning and the line breaks of plain text.

import type { Frame } from '../../core/graphics/index.js';
import { bidiRuns } from '../bidi.js';
import type { Lettering, PlacedLine } from '../layout.js';
import { segment } from '../wrap.js';
import type { Face } from '../face.js';
import { sliceJoined } from './joining.js';
import type { RichStyle, Span, StyledText } from './style.js';

/** How far below its middle a letter's baseline lies, as a share of its size. */
const BASELINE = 0.3;
/** Arabic and Syriac letters join, so a word of them can only move whole. */
const JOINED = /[\u0600-\u077f]/;

export interface Run {
  /** As its face draws it. */
  readonly prepared: string;
  readonly frame: Frame | undefined;
  readonly style: Readonly<RichStyle>;
  readonly face: Face;
  readonly isRightToLeft: boolean;
  /** Where it begins and ends in its line, in UTF-16 units. */
  readonly start: number;
  readonly end: number;
  /** Pixels from the left end of its line. */
  readonly x: number;
  /** Pixels from the top of the text. Letters of all sizes share a baseline. */
  readonly middle: number;
  readonly width: number;
  readonly height: number;
}

/** One picture, or as many letters in one face as stand together. */
interface Stretch {
  readonly start: number;
  end: number;
  readonly face: Face;
  readonly frame: Frame | undefined;
}

export class RichLettering implements Lettering {
  readonly text: string;
  readonly #spans: readonly Span[];
  readonly #stretches: Stretch[] = [];
  readonly #plainSize: number;

  /** `faceOf` gives one object for all styles whose letters have the same shapes. */
  constructor({ text, spans }: StyledText, faceOf: (style: Readonly<RichStyle>) => Face) {
    this.text = text;
    this.#spans = spans;
    this.#plainSize = faceOf({}).size;
    for (const { start, end, style, frame } of spans) {
      const face = faceOf(style);
      const last = this.#stretches.at(-1);
      if (last?.face === face && !last.frame && !frame) last.end = end;
      else this.#stretches.push({ start, end, face, frame });
    }
  }

  widthOf(line: string, start: number): number {
    const stretches = within(this.#stretches, start, 0, line.length);
    return stretches.reduce((sum, stretch) => sum + measure(line, stretch), 0);
  }

  sizeOf(line: string, start: number): number {
    const stretches = within(this.#stretches, start, 0, line.length);
    return stretches.reduce((most, each) => Math.max(most, heightOf(each)), 0) || this.#plainSize;
  }

  runsOf(line: PlacedLine, isRightToLeft: boolean): Run[] {
    const runs: Run[] = [];
    let x = 0;
    for (const way of bidiRuns(line.text, isRightToLeft)) {
      const stretches = within(this.#stretches, line.start, way.start, way.end);
      for (const stretch of way.isRightToLeft ? stretches.reverse() : stretches)
        x += this.#cut(line, stretch, x, way.isRightToLeft, runs);
    }
    return runs;
  }

  /** Adds to `runs` those of a stretch that reads one way and lies at `left`. Returns its width. */
  #cut(
    line: PlacedLine,
    stretch: Stretch,
    left: number,
    isRightToLeft: boolean,
    runs: Run[],
  ): number {
    const { face, frame } = stretch;
    const whole = measure(line.text, stretch);
    const height = heightOf(stretch);
    const middle = Math.round(line.middle + (line.size - height) * BASELINE);
    let start = stretch.start;
    for (const span of within(this.#spans, line.start, stretch.start, stretch.end)) {
      const { style } = span;
      for (const { length } of movingParts(line.text.slice(span.start, span.end), style)) {
        const end = start + length;
        // A run is placed by its far end, which counts the kerning with the letter before it.
        const farEnd = end < stretch.end ? measure(line.text, { ...stretch, end }) : whole;
        const width =
          start > stretch.start ? measure(line.text, { start, end, face, frame }) : farEnd;
        const x = left + (isRightToLeft ? whole - farEnd : farEnd - width);
        const prepared = face.prepare(sliceJoined(line.text, start, end), isRightToLeft);
        // prettier-ignore
        runs.push({ prepared, frame, style, face, isRightToLeft, start, end, x, middle, width, height });
        start = end;
      }
    }
    return whole;
  }
}

function measure(line: string, { start, end, face, frame }: Stretch): number {
  return frame ? frame.width * scaleOf(frame, face) : face.measure(sliceJoined(line, start, end));
}

function heightOf({ face, frame }: Stretch): number {
  return frame ? frame.height * scaleOf(frame, face) : face.size;
}

/** A picture is as tall as a CSS font, and has the pixels of a bitmap font. */
function scaleOf({ height }: Frame, { size, pixelSize }: Face): number {
  return pixelSize ?? size / (height || 1);
}

function movingParts(text: string, { wave, shake }: Readonly<RichStyle>): string[] {
  if (!wave && !shake) return [text];
  return JOINED.test(text) ? text.split(/(?<= )/) : segment(text);
}

/**
 * The `parts` of the whole text that lie between two offsets of a line, cut to fit. Their offsets
 * are then the line's too.
 */
function within<Part extends { start: number; end: number }>(
  parts: readonly Part[],
  lineStart: number,
  start: number,
  end: number,
): Part[] {
  let [low, high] = [0, parts.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (parts[middle]!.end <= lineStart + start) low = middle + 1;
    else high = middle;
  }
  const found: Part[] = [];
  for (
    let part: Part | undefined;
    start < end && (part = parts[low++]);
    start = part.end - lineStart
  )
    found.push({ ...part, start, end: Math.min(end, part.end - lineStart) });
  return found;
}

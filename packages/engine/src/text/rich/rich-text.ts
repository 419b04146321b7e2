import type { Renderer } from '../../core/graphics/index.js';
import { checkPositive } from '../../core/support/check.js';
import type { BitmapFont } from '../bitmap/bitmap-font.js';
import type { Pen } from '../face.js';
import { layOut, type Layout, type LayoutSettings, type PlacedLine } from '../layout.js';
import {
  CHANGE,
  LAYOUT,
  PAINT_LINE,
  TYPESET,
  TextBlock,
  type TextBlockOptions,
} from '../text-block.js';
import { PAUSES, type Pause } from '../typewriter.js';
import { checkWords, isMarkup, type Words } from '../words.js';
import { createFaces } from './face.js';
import { RichLettering, type Run } from './lettering.js';
import { Painter, reachOf } from './painter.js';
import { TOKENS, plainTextOf, type Token } from './parse.js';
import { keepReadable, makeReadable } from './reading.js';
import { applyStyles, type RichVocabulary } from './style.js';

/** The options of a {@link RichText}. */
export interface RichTextOptions
  extends TextBlockOptions, RichVocabulary, Partial<Pick<RichText, 'font' | 'pixelSize'>> {}

interface Settings extends LayoutSettings, RichVocabulary {
  readonly content: Words;
  readonly font: string | BitmapFont;
  readonly pixelSize: number;
}

interface RichLayout extends Layout {
  readonly plainText: string;
  /** For each line. */
  readonly runs: readonly (readonly Run[])[];
  readonly pauses: readonly Pause[];
}

/** Lines of text in several styles, with pictures among them. */
export class RichText extends TextBlock {
  /** @internal */
  declare '#settings': Settings;
  readonly #painter: Painter = new Painter(this);

  constructor(content: Words = '', options: RichTextOptions = {}) {
    const { font = '16px sans-serif', pixelSize = 1, styles, pictures } = options;
    super(typeof font === 'string' ? options : { ...options, lineHeight: options.lineHeight ?? 1 });
    this[CHANGE]<Settings>({ content, font, pixelSize, styles, pictures });
    makeReadable(this);
  }

  /** A result of `rich`, or a string or phrase, which is shown as it is. */
  get content(): Words {
    return this['#settings'].content;
  }
  set content(content: Words) {
    if (content !== this.content) this[CHANGE]<Settings>({ content });
  }

  /** The content without its tags, as a screen reader gets it. */
  get text(): string {
    return (this[LAYOUT] as RichLayout).plainText;
  }

  /** A CSS font with its size in pixels, or a bitmap font. Default '16px sans-serif'. */
  get font(): string | BitmapFont {
    return this['#settings'].font;
  }
  set font(font: string | BitmapFont) {
    if (font !== this.font) this[CHANGE]<Settings>({ font });
  }

  /** How large one pixel of a bitmap font is drawn. Default 1. */
  get pixelSize(): number {
    return this['#settings'].pixelSize;
  }
  set pixelSize(pixelSize: number) {
    if (pixelSize !== this.pixelSize) this[CHANGE]<Settings>({ pixelSize });
  }

  /** @internal */
  get [PAUSES](): readonly Pause[] {
    return (this[LAYOUT] as RichLayout).pauses;
  }

  protected override engineChanged(): void {
    keepReadable(this);
    super.engineChanged();
  }

  /** @internal */
  protected [TYPESET](settings: Settings): RichLayout {
    const { content, font } = settings;
    checkWords(content, 'The content');
    const tokens: readonly Token[] = isMarkup(content)
      ? content[TOKENS]
      : [{ type: 'text', text: String(content) }];
    checkPositive(settings.pixelSize, 'pixelSize');
    const styled = applyStyles(tokens, settings);
    const lettering = new RichLettering(styled, createFaces(settings, this));
    const layout = layOut(lettering, settings, this.engine);
    const runs = layout.placed.map((line) => lettering.runsOf(line, layout.isRightToLeft));
    const allRuns = runs.flat();
    return {
      ...layout,
      reach: allRuns.reduce((most, run) => Math.max(most, reachOf(run)), layout.reach),
      // A bold bitmap letter is drawn twice.
      overlaps: allRuns.some(({ style }) => style.bold && typeof (style.font ?? font) !== 'string'),
      plainText: plainTextOf(tokens),
      runs,
      pauses: placePauses(styled.pauses, layout.placed),
    };
  }

  /** @internal */
  protected [PAINT_LINE](renderer: Renderer, index: number, x: number, pen: Pen): void {
    const { placed, runs } = this[LAYOUT] as RichLayout;
    for (let i = 0; i < runs[index]!.length; i++)
      this.#painter.paintRun(renderer, placed[index]!, runs[index]![i]!, x, pen);
  }
}

/** Counts each pause's place as `shownLength` does. One among dropped spaces ends its line. */
function placePauses(pauses: readonly Pause[], lines: readonly PlacedLine[]): Pause[] {
  let index = 0;
  return pauses.map(({ at, seconds }) => {
    while (index + 1 < lines.length && lines[index + 1]!.start <= at) index++;
    const { text, start, offset } = lines[index]!;
    return { at: offset + Math.min(at - start, text.length), seconds };
  });
}

import { Entity, type EntityOptions } from '../../core/index.js';
import { FONT_ARRIVED, FontArrivals } from '../../drawing/offscreen/seams.js';
import { isRightToLeft, type TextDirection } from '../direction.js';
import type { Renderer } from '../../core/graphics/index.js';
import type { TextLine } from '../text.js';
import type { BitmapFont } from '../bitmap/bitmap-font.js';
import { PAUSES, type Pause } from '../typewriter.js';
import { check, checkPositive } from '../../core/support/check.js';
import { layOut } from './layout.js';
import { Markup } from './markup.js';
import { Painter } from './painter.js';
import { makeReadable } from './reading.js';
import { applyStyles, type RichVocabulary } from './style.js';

/** The members that can also be given as options. */
// prettier-ignore
type Settings = Pick<RichText, 'content' | 'font' | 'pixelSize' | 'wrapWidth' | 'lineHeight' | 'direction'>;

/** The options of a {@link RichText}. */
export interface RichTextOptions
  extends
    Omit<EntityOptions, 'width' | 'height'>,
    RichVocabulary,
    Partial<Omit<Settings, 'content'>>,
    Partial<Pick<RichText, 'color' | 'align' | 'outlineColor' | 'outlineWidth'>> {}

const ALIGNMENTS = ['start', 'left', 'center', 'right'];

/**
 * Lines of text in several styles, with pictures among them. Its box fits them, or is `wrapWidth`
 * wide. In a CSS font that size is only an estimate until it is in an engine's tree.
 */
export class RichText extends Entity {
  /** The CSS color of text that no tag colors. Default '#fff'. */
  color: string;
  /** Where each line lies in the box. Default 'start': the side from which the text reads. */
  align: 'start' | 'left' | 'center' | 'right';
  /** Default '#000'. */
  outlineColor: string;
  /** How far the outline reaches outside the letters, in pixels. Default 0. */
  outlineWidth: number;
  /** Draws only this many UTF-16 units of `lines`, each in its final place. Default Infinity. */
  shownLength = Infinity;
  /** @internal */
  [PAUSES]: readonly Pause[] = [];

  readonly #vocabulary: RichVocabulary;
  readonly #painter: Painter = new Painter(this);
  readonly #tellReaders = makeReadable(this);
  #settings: Settings;
  #text = '';
  #lines: readonly TextLine[] = [];

  constructor(content: Markup | string = '', options: RichTextOptions = {}) {
    super(options);
    const { font = '16px sans-serif', pixelSize = 1, wrapWidth = Infinity } = options;
    const { lineHeight = typeof font === 'string' ? 1.25 : 1, direction = 'auto' } = options;
    const { align = 'start', styles, pictures } = options;
    check(ALIGNMENTS.includes(align), 'align', `one of ${ALIGNMENTS.join(', ')}`, align);
    this.color = options.color ?? '#fff';
    this.align = align;
    this.outlineColor = options.outlineColor ?? '#000';
    this.outlineWidth = options.outlineWidth ?? 0;
    this.#vocabulary = { styles, pictures };
    this.#settings = { content, font, pixelSize, wrapWidth, lineHeight, direction };
    this.#arrange({});
  }

  /** A result of `rich`, or a string, which is shown as it is. */
  get content(): Markup | string {
    return this.#settings.content;
  }
  set content(content: Markup | string) {
    if (content !== this.content) this.#arrange({ content });
  }

  /** The content without its tags, as a screen reader gets it. */
  get text(): string {
    return this.#text;
  }

  /** A CSS font with its size in pixels, or a bitmap font. Default '16px sans-serif'. */
  get font(): string | BitmapFont {
    return this.#settings.font;
  }
  set font(font: string | BitmapFont) {
    if (font !== this.font) this.#arrange({ font });
  }

  /** How large one pixel of a bitmap font is drawn. Default 1. */
  get pixelSize(): number {
    return this.#settings.pixelSize;
  }
  set pixelSize(pixelSize: number) {
    if (pixelSize !== this.pixelSize) this.#arrange({ pixelSize });
  }

  /** The width in pixels at which lines wrap. Default Infinity. */
  get wrapWidth(): number {
    return this.#settings.wrapWidth;
  }
  set wrapWidth(wrapWidth: number) {
    if (wrapWidth !== this.wrapWidth) this.#arrange({ wrapWidth });
  }

  /** A line's height, as a multiple of the tallest thing on it. Default 1.25; 1 in a bitmap font. */
  get lineHeight(): number {
    return this.#settings.lineHeight;
  }
  set lineHeight(lineHeight: number) {
    if (lineHeight !== this.lineHeight) this.#arrange({ lineHeight });
  }

  /** Which way it reads, whatever the page does. Default 'auto': as its first letter. */
  get direction(): TextDirection {
    return this.#settings.direction;
  }
  set direction(direction: TextDirection) {
    if (direction !== this.direction) this.#arrange({ direction });
  }

  /** The lines after wrapping. A picture is the one character U+FFFC. */
  get lines(): readonly TextLine[] {
    return this.#lines;
  }

  override paint(renderer: Renderer): void {
    this.#painter.paint(renderer);
  }

  /** @internal */
  [FONT_ARRIVED](): void {
    this.#arrange({});
  }

  protected override engineChanged(): void {
    this.#tellReaders();
    this.engine?.use(FontArrivals);
    if (this.engine) this.#arrange({});
  }

  /** Keeps nothing until all has worked, so bad markup leaves the text as it was. */
  #arrange(changes: Partial<Settings>): void {
    const settings = { ...this.#settings, ...changes };
    const { content, wrapWidth, direction } = settings;
    const markup =
      typeof content === 'string' ? new Markup([{ type: 'text', text: content }]) : content;
    check(markup instanceof Markup, 'The content', 'a result of rich, or a string', content);
    check(wrapWidth >= 0, 'wrapWidth', '0 or more', wrapWidth);
    check(/^(auto|ltr|rtl)$/.test(direction), 'direction', "'auto', 'ltr' or 'rtl'", direction);
    checkPositive(settings.lineHeight, 'lineHeight');
    checkPositive(settings.pixelSize, 'pixelSize');
    const styled = applyStyles(markup, this.#vocabulary);
    const fromRight = isRightToLeft(styled.text, direction);
    const { lines, pauses } = layOut(styled, settings, fromRight, this.engine);

    this.#settings = settings;
    this.#text = markup.toString();
    this.#lines = lines.map(({ text, width }) => ({ text, width }));
    this[PAUSES] = pauses;
    this.#painter.setLines(lines, fromRight);
    const widest = lines.reduce((most, { width }) => Math.max(most, width), 0);
    this.width = wrapWidth < Infinity ? wrapWidth : widest;
    this.height = lines.at(-1)!.top + lines.at(-1)!.height;
  }
}

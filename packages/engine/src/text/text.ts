import { estimateText, fontSize, quoteFamilies } from '../core/graphics/seams.js';
import type { Renderer } from '../core/graphics/index.js';
import { check } from '../core/support/check.js';
import { layOut, type Layout, type LayoutSettings } from './layout.js';
import { paintText, type Pen } from './paint-text.js';
import { CHANGE, PAINT_LINE, TYPESET, TextBlock, type TextBlockOptions } from './text-block.js';

/** The options of a {@link Text}. */
export interface TextOptions extends TextBlockOptions, Partial<Pick<Text, 'font'>> {}

interface Settings extends LayoutSettings {
  readonly text: string;
  readonly font: string;
}

/** Lines of text in one style. Add it to an engine's tree before placing it by its size. */
export class Text extends TextBlock {
  /** @internal */
  declare '#settings': Settings;
  readonly #pen: Pen = { font: '', color: '', outlineWidth: 0, isRightToLeft: false };
  /** What the pen's font was quoted from, so that no frame has to quote it again. */
  #penFont = '';

  constructor(text = '', options: TextOptions = {}) {
    super(options);
    this[CHANGE]<Settings>({ text: String(text), font: options.font ?? '16px sans-serif' });
  }

  /** What it says. A line break in it starts a new line. */
  get text(): string {
    return this['#settings'].text;
  }
  set text(text: string) {
    if (text !== this.text) this[CHANGE]<Settings>({ text: String(text) });
  }

  /** A CSS font with its size in pixels. Default '16px sans-serif'. */
  get font(): string {
    return this['#settings'].font;
  }
  set font(font: string) {
    if (font !== this.font) this[CHANGE]<Settings>({ font });
  }

  /** The width of one line. A subclass that draws its own letters overrides this and `paintLine`. */
  protected measure(line: string, font: string): number {
    // Recordings know a font by its quoted form.
    return (this.engine?.measureText ?? estimateText)(line, quoteFamilies(font));
  }

  /** Draws one line from `x`, centered on the height `middle`. */
  protected paintLine(
    renderer: Renderer,
    line: string,
    x: number,
    middle: number,
    isOutline: boolean,
  ): void {
    const pen = this.#pen;
    if (this.font !== this.#penFont) pen.font = quoteFamilies((this.#penFont = this.font));
    pen.color = isOutline ? this.outlineColor : this.color;
    pen.outlineWidth = isOutline ? this.outlineWidth : 0;
    pen.isRightToLeft = this['#layout'].isRightToLeft;
    paintText(renderer, line, x, middle, pen);
  }

  /** @internal */
  protected [TYPESET](settings: Settings): Layout {
    const { text, font } = settings;
    const size = fontSize(font);
    check(size > 0, 'font', "a CSS font in pixels, such as '16px serif'", font);
    // The first layout comes before a subclass has the fields that its `measure` reads.
    const widthOf = this['#layout']
      ? (line: string): number => this.measure(line, font)
      : (line: string): number => estimateText(line, font);
    return layOut({ text, widthOf, sizeOf: () => size }, settings, this.engine);
  }

  /** @internal */
  protected [PAINT_LINE](renderer: Renderer, index: number, x: number, isOutline: boolean): void {
    const { placed, isRightToLeft } = this['#layout'];
    const { text, width, offset, middle } = placed[index]!;
    const shownLength = this.shownLength - offset;
    const shown = shownLength < text.length ? text.slice(0, shownLength) : text;
    if (shown !== text && isRightToLeft) x += width - this.measure(shown, this.font);
    this.paintLine(renderer, shown, x, Math.round(middle), isOutline);
  }
}

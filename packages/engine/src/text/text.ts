import { Entity, type EntityOptions } from '../core/index.js';
import { check } from '../core/support/check.js';
import { FONT_ARRIVED, FontArrivals, paintAsOne } from '../drawing/offscreen/seams.js';
import { isRightToLeft, type TextDirection } from './direction.js';
import { estimateText, fontSize, quoteFamilies } from '../core/graphics/seams.js';
import { paintText, type Pen } from './paint-text.js';
import type { Renderer } from '../core/graphics/index.js';
import { wrapParagraph } from './wrap.js';

/** The options of a {@link Text}. */
export interface TextOptions
  extends
    Omit<EntityOptions, 'width' | 'height'>,
    Partial<
      Pick<
        Text,
        'font' | 'color' | 'align' | 'wrapWidth' | 'lineHeight' | 'outlineColor' | 'outlineWidth'
      >
    > {
  /** Which way it reads, whatever the page does. Default 'auto': as its first letter. */
  direction?: TextDirection;
}

/** One line after wrapping. */
export interface TextLine {
  /** What the line says. */
  readonly text: string;
  /** In pixels. */
  readonly width: number;
}

const ALIGNMENTS = { left: 0, center: 0.5, right: 1 };

/**
 * Lines of text. Its box fits them, or is `wrapWidth` wide. Until it is in an engine's tree that
 * size is only an estimate, so add it before placing it by its size.
 */
export class Text extends Entity {
  /** A CSS color. Default '#fff'. */
  color: string;
  /** Where each line lies in the box. Default 'left'. */
  align: 'left' | 'center' | 'right';
  /** Default '#000'. */
  outlineColor: string;
  /** How far the outline reaches outside the letters, in pixels. Default 0. */
  outlineWidth: number;
  /** Draws only this many UTF-16 units of `lines`, each in its final place. Default Infinity. */
  shownLength = Infinity;

  readonly #layout: { text: string; font: string; wrapWidth: number; lineHeight: number };
  readonly #direction: TextDirection | undefined;
  readonly #pen: Pen = { font: '', color: '', outlineWidth: 0, isRightToLeft: false };
  #lines: readonly TextLine[] = [];
  #fontSize = 0;
  readonly #inkBox = { x: 0, y: 0, width: 0, height: 0 };

  constructor(text = '', options: TextOptions = {}) {
    super(options);
    const {
      font = '16px sans-serif',
      wrapWidth = Infinity,
      lineHeight = 1.25,
      align = 'left',
    } = options;
    check(align in ALIGNMENTS, 'align', "'left', 'center' or 'right'", align);
    this.color = options.color ?? '#fff';
    this.align = align;
    this.outlineColor = options.outlineColor ?? '#000';
    this.outlineWidth = options.outlineWidth ?? 0;
    this.#direction = options.direction;
    this.#layout = { text: String(text), font, wrapWidth, lineHeight };
    this.#arrange(this.#layout, (line) => estimateText(line, font));
  }

  /** What it says. A line break in it starts a new line. */
  get text(): string {
    return this.#layout.text;
  }
  set text(text: string) {
    if (text !== this.text) this.#arrange({ text: String(text) });
  }

  /** A CSS font with its size in pixels. Default '16px sans-serif'. */
  get font(): string {
    return this.#layout.font;
  }
  set font(font: string) {
    if (font !== this.font) this.#arrange({ font });
  }

  /** The width in pixels at which lines wrap. Default Infinity. */
  get wrapWidth(): number {
    return this.#layout.wrapWidth;
  }
  set wrapWidth(wrapWidth: number) {
    if (wrapWidth !== this.wrapWidth) this.#arrange({ wrapWidth });
  }

  /** The height of a line, as a multiple of the font's size. Default 1.25. */
  get lineHeight(): number {
    return this.#layout.lineHeight;
  }
  set lineHeight(lineHeight: number) {
    if (lineHeight !== this.lineHeight) this.#arrange({ lineHeight });
  }

  /** The text as it is wrapped. */
  get lines(): readonly TextLine[] {
    return this.#lines;
  }

  override paint(renderer: Renderer): void {
    const lineHeight = this.#fontSize * this.lineHeight;
    // Letters can reach the font's size past the ends and the middle of their line.
    const reach = this.#fontSize + this.outlineWidth;
    const box = this.#inkBox;
    box.x = -reach;
    box.y = lineHeight / 2 - reach;
    box.width = this.width - box.x * 2;
    box.height = this.height - box.y * 2;
    if (!renderer.isVisible(box)) return;
    if (this.outlineWidth > 0) paintAsOne(renderer, box, this.#paintLines, this);
    else this.#paintLines(renderer);
  }

  /** The width of one line. A subclass that draws its own letters overrides this and `paintLine`. */
  protected measure(line: string, font: string): number {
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
    pen.color = isOutline ? this.outlineColor : this.color;
    pen.outlineWidth = isOutline ? this.outlineWidth : 0;
    paintText(renderer, line, x, middle, pen);
  }

  /** Measures the text again. It does so by itself in the step after a web font arrives. */
  remeasure(): void {
    this.#arrange({});
  }

  /** @internal */
  [FONT_ARRIVED](): void {
    this.remeasure();
  }

  protected override engineChanged(): void {
    if (!this.engine) return;
    this.engine.use(FontArrivals);
    this.remeasure();
  }

  #paintLines(renderer: Renderer): void {
    const lines = this.#lines;
    const lineHeight = this.#fontSize * this.lineHeight;
    // All outlines first, so that none covers the letters of the line above.
    for (let pass = this.outlineWidth > 0 ? 0 : 1; pass < 2; pass++) {
      for (let i = 0, left = this.shownLength; i < lines.length && left > 0; i++) {
        const { text, width } = lines[i]!;
        const shown = left < text.length ? text.slice(0, left) : text;
        let x = Math.round((this.width - width) * ALIGNMENTS[this.align]);
        if (shown !== text && this.#pen.isRightToLeft) x += width - this.measure(shown, this.font);
        this.paintLine(renderer, shown, x, Math.round((i + 0.5) * lineHeight), !pass);
        left -= text.length;
      }
    }
  }

  #arrange(
    changes: Partial<Pick<Text, 'text' | 'font' | 'wrapWidth' | 'lineHeight'>>,
    measure = (line: string): number => this.measure(line, this.font),
  ): void {
    const { text, font, wrapWidth, lineHeight } = { ...this.#layout, ...changes };
    const size = fontSize(font);
    check(size > 0, 'font', "a CSS font in pixels, such as '16px serif'", font);
    check(wrapWidth >= 0, 'wrapWidth', '0 or more', wrapWidth);
    check(lineHeight > 0, 'lineHeight', 'above 0', lineHeight);
    Object.assign(this.#layout, changes);
    this.#fontSize = size;
    this.#pen.font = quoteFamilies(font);
    this.#pen.isRightToLeft = isRightToLeft(text, this.#direction);
    this.#lines = text
      .split(/\r\n?|\n/)
      .flatMap((paragraph) =>
        wrapWidth < Infinity
          ? wrapParagraph(paragraph, wrapWidth, measure, this.engine).map((line) => line.trimEnd())
          : paragraph,
      )
      .map((line) => ({ text: line, width: measure(line) }));
    this.width =
      wrapWidth < Infinity
        ? wrapWidth
        : this.#lines.reduce((widest, { width }) => Math.max(widest, width), 0);
    this.height = this.#lines.length * this.#fontSize * lineHeight;
  }
}

import { fontSize } from '../../core/graphics/seams.js';
import type { TextLine } from '../layout.js';
import { readsFromRight } from '../text-block.js';
import { Text, type TextOptions } from '../text.js';
import type { Renderer } from '../../core/graphics/index.js';
import { check, checkPositive } from '../../core/support/check.js';
import type { BitmapFont } from './bitmap-font.js';
import { GlyphPen, inVisualOrder } from './glyphs.js';

/** The options of a {@link BitmapText}. */
export interface BitmapTextOptions extends Omit<TextOptions, 'font'> {
  /** From `loadBitmapFont` or `createBitmapFont`. */
  font: BitmapFont;
  /** Default 1. */
  pixelSize?: number;
}

/**
 * A `Text` whose letters are pictures, and so measure the same everywhere. `color` multiplies
 * them, `lineHeight` is 1 by default, and a letter that the font lacks shows as its '?'.
 */
export class BitmapText extends Text {
  readonly #pen: GlyphPen;
  /** What has been drawn of `#orderedLines`, in the order in which it is seen. */
  readonly #ordered = new Map<string, string>();
  #orderedLines: readonly TextLine[] | undefined;

  constructor(text: string, options: BitmapTextOptions) {
    const { font, pixelSize = 1, lineHeight = 1 } = { ...options };
    check(font?.glyphs, 'font', 'a result of loadBitmapFont or createBitmapFont', font);
    super(text, { ...options, lineHeight, font: toCssFont(font, pixelSize) });
    this.#pen = new GlyphPen(font);
    this.remeasure();
  }

  /** How large one pixel of the font is drawn. Whole numbers stay sharp. Default 1. */
  get pixelSize(): number {
    return this['#layout'].placed[0]!.size / this.#pen.font.lineHeight;
  }
  set pixelSize(size: number) {
    this.font = toCssFont(this.#pen.font, size);
  }

  protected override measure(line: string, font: string): number {
    // `Text` keeps the size in its CSS font, and measures again whenever that changes.
    this.#pen.pixelSize = fontSize(font) / this.#pen.font.lineHeight;
    return this.#pen.measure(line);
  }

  protected override paintLine(
    renderer: Renderer,
    line: string,
    x: number,
    middle: number,
    isOutline: boolean,
  ): void {
    const pen = this.#pen;
    pen.pixelSize = this.pixelSize;
    pen.color = isOutline ? this.outlineColor : this.color;
    pen.outlineWidth = isOutline ? this.outlineWidth : 0;
    pen.paint(renderer, this.#order(line), x, middle);
  }

  #order(line: string): string {
    const ordered = this.#ordered;
    // A line that is being typed adds an entry for each letter.
    if (this.lines !== this.#orderedLines || ordered.size > this.lines.length * 2) ordered.clear();
    this.#orderedLines = this.lines;
    if (!ordered.has(line)) ordered.set(line, inVisualOrder(line, readsFromRight(this)));
    return ordered.get(line)!;
  }
}

function toCssFont({ lineHeight }: BitmapFont, pixelSize: number): string {
  return `${lineHeight * checkPositive(pixelSize, 'pixelSize')}px bitmap`;
}

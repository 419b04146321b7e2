import { Entity, type EntityOptions } from '../core/index.js';
import { FONT_ARRIVED, FontArrivals, INK, paintAsOne } from '../drawing/offscreen/seams.js';
import type { Rect } from '../core/geometry/index.js';
import type { Renderer } from '../core/graphics/index.js';
import type { TextDirection } from './direction.js';
import type { Pen } from './face.js';
import { checkAlign, shareOnLeft } from './layout.js';
import type { Layout, LayoutSettings, TextAlign, TextLine } from './layout.js';

/** The options that every kind of text has. */
export interface TextBlockOptions
  extends
    Omit<EntityOptions, 'width' | 'height'>,
    Partial<Pick<TextBlock, 'color' | 'outlineColor' | 'outlineWidth'>>,
    Partial<Pick<TextBlock, 'align' | 'wrapWidth' | 'lineHeight' | 'direction'>> {}

// Symbols, so that they cannot clash with the members of a game's subclass.
export const CHANGE = /* @__PURE__ */ Symbol('change');
export const LAYOUT = /* @__PURE__ */ Symbol('layout');
export const TYPESET = /* @__PURE__ */ Symbol('typeset');
export const PAINT_LINE = /* @__PURE__ */ Symbol('paintLine');
export const PAINT_OUTLINED = /* @__PURE__ */ Symbol('paintOutlined');

/**
 * What `Text`, `BitmapText` and `RichText` share. The box fits the lines, or is `wrapWidth` wide.
 * In a CSS font that size is only an estimate until the text is in an engine's tree.
 */
export abstract class TextBlock extends Entity {
  /** A CSS color. Default '#fff'. */
  color: string;
  /** Where each line lies in the box. Default 'start': the side from which the text reads. */
  align: TextAlign;
  /** A CSS color. Default '#000'. */
  outlineColor: string;
  /** How far the outline reaches outside the letters, in pixels. Default 0. */
  outlineWidth: number;
  /** Draws only this many UTF-16 units of `lines`, each in its final place. Default Infinity. */
  shownLength = Infinity;
  /** @internal All that decides the layout. A subclass adds its own, with its first `CHANGE`. */
  '#settings': LayoutSettings;

  #layout!: Layout;
  /** The settings that `#layout` was made from. They are replaced, and never edited. */
  #laidOut: LayoutSettings | undefined;
  readonly #pen: Pen = { color: '', outlineWidth: 0, isRightToLeft: false };
  readonly #ink = { x: 0, y: 0, width: 0, height: 0 };
  readonly #lineInk = { x: 0, y: 0, width: 0, height: 0 };

  /** @internal */
  constructor(options: TextBlockOptions) {
    super(options);
    const { wrapWidth = Infinity, lineHeight = 1.25, direction = 'auto' } = options;
    this.color = options.color ?? '#fff';
    this.align = checkAlign(options.align ?? 'start');
    this.outlineColor = options.outlineColor ?? '#000';
    this.outlineWidth = options.outlineWidth ?? 0;
    this['#settings'] = { wrapWidth, lineHeight, direction };
  }

  /** The width in pixels at which lines wrap. Default Infinity. */
  get wrapWidth(): number {
    return this['#settings'].wrapWidth;
  }
  set wrapWidth(wrapWidth: number) {
    if (wrapWidth !== this.wrapWidth) this[CHANGE]({ wrapWidth });
  }

  /** A line's height, as a multiple of the tallest thing on it. Default 1.25; 1 in a bitmap font. */
  get lineHeight(): number {
    return this['#settings'].lineHeight;
  }
  set lineHeight(lineHeight: number) {
    if (lineHeight !== this.lineHeight) this[CHANGE]({ lineHeight });
  }

  /** Which way it reads, whatever the page does. Default 'auto': as its first letter. */
  get direction(): TextDirection {
    return this['#settings'].direction;
  }
  set direction(direction: TextDirection) {
    if (direction !== this.direction) this[CHANGE]({ direction });
  }

  /** The text as it is wrapped. A picture is the one character U+FFFC. */
  get lines(): readonly TextLine[] {
    return this[LAYOUT].lines;
  }

  /** @internal */
  get [LAYOUT](): Layout {
    const settings = this['#settings'];
    if (settings !== this.#laidOut) {
      this.#layout = this[TYPESET](settings);
      this.#laidOut = settings;
    }
    return this.#layout;
  }

  /** Measures the text again. It does so by itself in the step after a web font arrives. */
  remeasure(): void {
    this[CHANGE]({});
  }

  override paint(renderer: Renderer): void {
    const ink = this[INK]();
    if (!renderer.isVisible(ink)) return;
    // `INK` has brought the layout up to date.
    if (this.outlineWidth > 0 && this.#paintOutlinedLine(renderer)) return;
    if (this.outlineWidth > 0 || this.#layout.overlaps)
      paintAsOne(renderer, ink, this.#paintLines, this);
    else this.#paintLines(renderer);
  }

  /** @internal */
  [INK](): Readonly<Rect> {
    const { placed, reach } = this[LAYOUT];
    const margin = reach + this.outlineWidth;
    const ink = this.#ink;
    ink.x = -margin;
    ink.y = placed[0]!.middle - margin;
    ink.width = this.width + margin * 2;
    ink.height = placed[placed.length - 1]!.middle + margin - ink.y;
    return ink;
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

  /** @internal Keeps nothing until all has worked, so a bad value leaves the text as it was. */
  protected [CHANGE]<Settings extends LayoutSettings>(changes: Partial<Settings>): void {
    const settings = { ...this['#settings'], ...changes };
    const layout = this[TYPESET](settings);
    this['#settings'] = settings;
    this.#laidOut = settings;
    this.#layout = layout;
    this.width = layout.width;
    this.height = layout.height;
  }

  /** @internal Calls `layOut` with the subclass's own letters. */
  protected abstract [TYPESET](settings: LayoutSettings): Layout;

  /** @internal Draws what is shown of one line of the layout, whose left end is at `x`. */
  protected abstract [PAINT_LINE](renderer: Renderer, index: number, x: number, pen: Pen): void;

  /** @internal Draws its only line whole, over the pen's outline, as one picture. False if it cannot. */
  protected [PAINT_OUTLINED]?(renderer: Renderer, x: number, pen: Pen): boolean;

  /** A label in one piece needs no offscreen picture to fade, which on WebGL costs two draw calls. */
  #paintOutlinedLine(renderer: Renderer): boolean {
    const { placed, isRightToLeft } = this.#layout;
    if (placed.length > 1 || this.shownLength < placed[0]!.text.length) return false;
    const pen = this.#pen;
    pen.isRightToLeft = isRightToLeft;
    pen.color = this.outlineColor;
    pen.outlineWidth = this.outlineWidth;
    return !!this[PAINT_OUTLINED]?.(renderer, this.#leftOf(placed[0]!), pen);
  }

  #leftOf(line: TextLine): number {
    const spare = this.width - line.width;
    return spare && Math.round(spare * shareOnLeft(this.align, this.#layout.isRightToLeft));
  }

  #paintLines(renderer: Renderer): void {
    const { placed, isRightToLeft } = this.#layout;
    const pen = this.#pen;
    pen.isRightToLeft = isRightToLeft;
    // All outlines first, so that none covers the letters beside or above it.
    for (let pass = this.outlineWidth > 0 ? 0 : 1; pass < 2; pass++) {
      pen.color = pass ? this.color : this.outlineColor;
      pen.outlineWidth = pass ? 0 : this.outlineWidth;
      for (let i = 0; i < placed.length && placed[i]!.offset < this.shownLength; i++) {
        if (placed.length > 1 && !this.#isLineVisible(renderer, i)) continue;
        this[PAINT_LINE](renderer, i, this.#leftOf(placed[i]!), pen);
      }
    }
  }

  #isLineVisible(renderer: Renderer, index: number): boolean {
    const { x, width } = this.#ink;
    const margin = -x;
    const box = this.#lineInk;
    box.x = x;
    box.y = this.#layout.placed[index]!.middle - margin;
    box.width = width;
    box.height = margin * 2;
    return renderer.isVisible(box);
  }
}

/** Which way `text` reads, once an 'auto' direction has been settled. */
export function readsFromRight(text: TextBlock): boolean {
  return text[LAYOUT].isRightToLeft;
}

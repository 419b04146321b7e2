import type { Entity } from '../core/index.js';
import type { Renderer } from '../core/graphics/index.js';
import { cssFace, type Face, type Pen } from './face.js';
import { layOut, type Layout, type LayoutSettings } from './layout.js';
import type { Phrase } from './strings/phrase.js';
import {
  CHANGE,
  LAYOUT,
  PAINT_LINE,
  PAINT_OUTLINED,
  TYPESET,
  TextBlock,
  type TextBlockOptions,
} from './text-block.js';

/** The options of a {@link Text}. */
export interface TextOptions extends TextBlockOptions, Partial<Pick<Text, 'font'>> {}

export interface TextSettings extends LayoutSettings {
  readonly text: string;
  readonly font: string;
  readonly createFace: (font: string, owner: Entity) => Face;
}

export interface TextLayout extends Layout {
  readonly face: Face;
  /** Each line, as the face draws it. */
  readonly prepared: readonly string[];
}

/** Lines of text in one style. Add it to an engine's tree before placing it by its size. */
export class Text extends TextBlock {
  /** @internal */
  declare '#settings': TextSettings;
  /** @internal What `text` follows, if it was given as a phrase. */
  '#phrase': Phrase | undefined;
  /** The last face that was made, with what it was made from. */
  #last: { font: string; createFace: TextSettings['createFace']; face: Face } | undefined;

  constructor(text: string | Phrase = '', options: TextOptions = {}) {
    super(options);
    const { font = '16px sans-serif' } = options;
    if (typeof text === 'object') this['#phrase'] = text;
    this[CHANGE]<TextSettings>({ text: String(text), font, createFace: cssFace });
  }

  /** What it says. A line break in it starts a new line. A phrase follows the language. */
  get text(): string {
    return this['#settings'].text;
  }
  set text(words: string | Phrase) {
    const text = String(words);
    this['#phrase'] = typeof words === 'object' ? words : undefined;
    if (text !== this.text) this[CHANGE]<TextSettings>({ text });
  }

  /** A CSS font with its size in pixels. Default '16px sans-serif'. */
  get font(): string {
    return this['#settings'].font;
  }
  set font(font: string) {
    if (font !== this.font) this[CHANGE]<TextSettings>({ font });
  }

  override remeasure(): void {
    this[CHANGE]<TextSettings>({ text: String(this['#phrase'] ?? this.text) });
  }

  /** @internal */
  protected [TYPESET](settings: TextSettings): TextLayout {
    const { text, font, createFace } = settings;
    if (!this.#last || font !== this.#last.font || createFace !== this.#last.createFace)
      this.#last = { font, createFace, face: createFace(font, this) };
    const { face } = this.#last;
    const lettering = {
      text,
      widthOf: (line: string) => face.measure(line),
      sizeOf: () => face.size,
    };
    const layout = layOut(lettering, settings, this.engine);
    const prepared = layout.lines.map((line) => face.prepare(line.text, layout.isRightToLeft));
    return Object.assign(layout, { face, prepared });
  }

  /** @internal */
  protected [PAINT_LINE](renderer: Renderer, index: number, x: number, pen: Pen): void {
    const { placed, prepared, face, isRightToLeft } = this[LAYOUT] as TextLayout;
    const { text, width, offset, middle } = placed[index]!;
    let letters = prepared[index]!;
    if (this.shownLength - offset < text.length) {
      const shown = text.slice(0, this.shownLength - offset);
      letters = face.prepare(shown, isRightToLeft);
      if (isRightToLeft) x += width - face.measure(shown);
    }
    face.paint(renderer, letters, x, Math.round(middle), pen);
  }

  /** @internal */
  protected override [PAINT_OUTLINED](renderer: Renderer, x: number, pen: Pen): boolean {
    const { placed, prepared, face } = this[LAYOUT] as TextLayout;
    const middle = Math.round(placed[0]!.middle);
    return !!face.paintOutlined?.(renderer, prepared[0]!, x, middle, pen, this.color);
  }
}

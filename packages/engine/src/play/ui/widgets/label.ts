import { Text, type TextAlign, type Words } from '../../../text/index.js';
import { Counterpart, readsFromRight, shareOnLeft } from '../../../text/seams.js';
import { writeAttribute, writeText } from '../../../text/seams.js';
import { placeCaption, styleCaption, widestLine, type Caption } from './caption.js';
import { checkLabel } from './control.js';
import { ARRANGE, IS_FIXED } from './hidden.js';
import { Widget, fit, themeOf, type WidgetOptions } from './widget.js';

/** The options of a {@link Label}. */
export interface LabelOptions
  extends
    WidgetOptions,
    Partial<Pick<Label, 'heading' | 'font' | 'color' | 'align' | 'maxWidth'>> {}

/** Text in the theme's looks, which a screen reader reads too. */
export class Label extends Widget {
  /** True makes it a title. Default false. */
  heading: boolean;
  /** A CSS font. Default null: the theme's. */
  font: string | null;
  /** A CSS color. Default null: the theme's. */
  color: string | null;
  /** Default 'start': the side from which the text reads. */
  align: TextAlign;
  /** Lines wrap at this many pixels, or at `width` if that is set. Default Infinity. */
  maxWidth: number;
  /** @internal */
  '#text': Words;
  /** @internal */
  '#caption': Caption;

  constructor(text: Words, options: LabelOptions = {}) {
    super(options);
    this['#text'] = checkLabel(text);
    this.heading = options.heading ?? false;
    this.font = options.font ?? null;
    this.color = options.color ?? null;
    this.align = options.align ?? 'start';
    this.maxWidth = options.maxWidth ?? Infinity;
    this['#caption'] = this.add(new Text('', { align: this.align }));
    this.set(Counterpart, {
      describe: (element) => {
        writeAttribute(element, 'role', this.heading ? 'heading' : null);
        writeAttribute(element, 'aria-level', this.heading ? 2 : null);
        writeText(element, this['#caption'].text);
      },
    });
    this[ARRANGE]();
  }

  /** What it says, read back as plain text. */
  get text(): string {
    return String(this['#text']);
  }
  set text(text: Words) {
    this['#text'] = text;
  }

  /** @internal */
  protected [ARRANGE](): boolean {
    const { align } = this;
    const theme = themeOf(this);
    const font = this.font ?? (this.heading ? theme.titleFont : theme.font);
    const color = this.color ?? theme.textColor;
    const caption = styleCaption(this['#caption'], this['#text'], theme, font, color);
    this['#caption'] = caption;
    caption.align = align;
    caption.wrapWidth = this[IS_FIXED].width ? this.width : this.maxWidth;
    const changed = fit(this, Math.ceil(widestLine(caption)), Math.ceil(caption.height));
    const spare = this.width - caption.width;
    // No room on the left is 0, and never -0.
    placeCaption(caption, spare * shareOnLeft(align, readsFromRight(caption)) || 0);
    return changed;
  }
}

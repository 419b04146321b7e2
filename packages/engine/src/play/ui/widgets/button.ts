import { Sprite, type Frame, type Picture, type Renderer } from '../../../core/graphics/index.js';
import { Text, type Words } from '../../../text/index.js';
import { Counterpart } from '../../../text/seams.js';
import { transitionColor } from '../feedback.js';
import { place } from '../layout.js';
import { writeRole } from '../../../text/seams.js';
import { hasContent, placeCaption, styleCaption, type Caption } from './caption.js';
import { Control, type ControlOptions } from './control.js';
import { ARRANGE } from './hidden.js';
import { fill, tintByState, traceBox } from './paint.js';
import { fit, themeOf } from './widget.js';

/** The options of a {@link Button}. */
export interface ButtonOptions extends ControlOptions, Partial<Pick<Button, 'color'>> {
  /** Drawn before the label. */
  image?: Picture | Frame;
  /** False leaves the label to screen readers; the image then fills the button. Default true. */
  showLabel?: boolean;
}

/** A label, an image or both, to click: `new Button('Play').on('click', start)`. */
export class Button extends Control {
  /** A CSS color. Default null: the theme's, or none behind an image with no label. */
  color: string | null;
  /** What shows the image, if there is one. Change its `frame` or its size at any time. */
  readonly icon: Sprite | null;
  /** @internal */
  '#caption': Caption = this.add(new Text());
  readonly #showsLabel: boolean;

  constructor(label: Words, options: ButtonOptions = {}) {
    super(label, options);
    this.color = options.color ?? null;
    this.icon = options.image ? this.add(new Sprite(options.image)) : null;
    this.#showsLabel = options.showLabel ?? true;
    this.set(Counterpart, {
      describe: (element) => writeRole(element, 'button', this.label || this.name),
    });
    this[ARRANGE]();
  }

  override paint(renderer: Renderer): void {
    const { width, height } = this;
    const theme = themeOf(this);
    tintByState(renderer, this);
    const isPicture = this.icon && !this['#caption'].visible;
    const color = transitionColor(this) ?? this.color;
    if ((isPicture && !color) || !renderer.isVisible()) return;
    if (theme.buttonArt && !color) return theme.buttonArt.paint(renderer, this);
    const box = traceBox(renderer, 0, 0, width, height, theme.cornerRadius);
    fill(renderer, box, color ?? theme.buttonColor);
  }

  /** @internal */
  protected [ARRANGE](): boolean {
    const { icon } = this;
    const theme = themeOf(this);
    const caption = styleCaption(this['#caption'], this['#label'], theme);
    this['#caption'] = caption;
    caption.visible = this.#showsLabel && hasContent(caption);
    if (icon && !caption.visible) {
      const changed = fit(this, icon.frame.width, icon.frame.height);
      icon.width = this.width;
      icon.height = this.height;
      return changed;
    }
    const indent = icon ? icon.width + theme.gap : 0;
    const contentWidth = indent + (caption.visible ? caption.width : 0);
    const contentHeight = Math.max(caption.height, icon?.height ?? 0);
    const changed = fit(
      this,
      Math.ceil(contentWidth) + theme.padding * 2,
      Math.max(theme.controlHeight, contentHeight + theme.padding / 2),
    );
    const left = (this.width - contentWidth) / 2;
    placeCaption(caption, left + indent);
    if (icon) {
      place(icon, 'x', left);
      place(icon, 'y', (this.height - icon.height) / 2);
    }
    return changed;
  }
}

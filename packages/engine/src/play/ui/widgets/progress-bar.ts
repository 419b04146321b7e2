import { paintAsOne } from '../../../drawing/offscreen/seams.js';
import { clamp } from '../../../core/geometry/index.js';
import type { Renderer } from '../../../core/graphics/index.js';
import { checkFinite } from '../../../core/support/check.js';
import type { Words } from '../../../text/index.js';
import { Counterpart, nameOf, writeAttribute, writeRole } from '../../../text/seams.js';
import { checkLabel } from './control.js';
import { ARRANGE } from './hidden.js';
import { fillBar, paintField } from './paint.js';
import { Widget, fit, themeOf, type WidgetOptions } from './widget.js';

/** The options of a {@link ProgressBar}. */
export interface ProgressBarOptions
  extends WidgetOptions, Partial<Pick<ProgressBar, 'value' | 'color'>> {
  /** For `findEntityByName` and for debugging. Default: the label. */
  name?: string;
  /** In pixels. Default 220, the theme's `controlWidth`. */
  width?: number;
  /** In pixels. Default 22, half of the theme's `controlHeight`. */
  height?: number;
}

/** Shows how much of something is done, or left. */
export class ProgressBar extends Widget {
  /** @internal */
  '#label': Words;
  /** A CSS color for the filled part. Default null: the theme's. */
  color: string | null;
  /** @internal */
  '#value' = 0;

  constructor(label: Words, options: ProgressBarOptions = {}) {
    super(options);
    this['#label'] = checkLabel(label);
    this.name ||= nameOf(label);
    this.color = options.color ?? null;
    this.value = options.value ?? 0;
    this.set(Counterpart, {
      describe: (element) => {
        writeRole(element, 'progressbar', this.label || this.name);
        writeAttribute(element, 'aria-valuenow', Math.round(this['#value'] * 100));
      },
    });
    this[ARRANGE]();
  }

  /** What a screen reader calls it, read back as plain text. At first it is the `name` too. */
  get label(): string {
    return String(this['#label']);
  }
  set label(label: Words) {
    this['#label'] = label;
  }

  /** Kept from 0 to 1. Default 0. */
  get value(): number {
    return this['#value'];
  }
  set value(value: number) {
    this['#value'] = clamp(checkFinite(value, "A progress bar's value"), 0, 1);
  }

  override paint(renderer: Renderer): void {
    if (renderer.isVisible()) paintAsOne(renderer, renderer.box, this.#paintPieces, this);
  }

  #paintPieces(renderer: Renderer): void {
    const { width, height } = this;
    const theme = themeOf(this);
    const inset = Math.min(4, height / 4);
    const length = (width - inset * 2) * this['#value'];
    paintField(renderer, this);
    const color = this.color ?? theme.accentColor;
    fillBar(renderer, inset, inset, length, height - inset * 2, theme.cornerRadius / 2, color);
  }

  /** @internal */
  protected [ARRANGE](): boolean {
    return fit(this, themeOf(this).controlWidth, themeOf(this).controlHeight / 2);
  }
}

import { paintAsOne } from '../../../drawing/offscreen/seams.js';
import { Text, type Words } from '../../../text/index.js';
import type { Renderer } from '../../../core/graphics/index.js';
import { Behavior } from '../behavior.js';
import { Counterpart, readsFromRight, writeAttribute, writeRole } from '../../../text/seams.js';
import { transitionColor } from '../feedback.js';
import { hasContent, placeCaption, styleCaption, type Caption } from './caption.js';
import { Control, type ControlOptions } from './control.js';
import { ARRANGE } from './hidden.js';
import { fill, stroke, tintByState, traceBox } from './paint.js';
import { emit, fit, themeOf } from './widget.js';

/** The options of a {@link Toggle}. */
export interface ToggleOptions
  extends ControlOptions, Partial<Pick<Toggle, 'checked' | 'group' | 'color'>> {}

/**
 * A check box, or with a `group`, a radio button.
 *
 * Events: `change`.
 */
export class Toggle extends Control {
  /** Of an engine's toggles with one group name, at most one is checked. Default null. */
  readonly group: string | null;
  /** A CSS color for the box. Default null: the theme's. */
  color: string | null;
  /** @internal */
  '#caption': Caption = this.add(new Text());
  readonly #box = { x: 0, y: 0, width: 0, height: 0 };
  /** @internal */
  '#checked': boolean;

  constructor(label: Words, options: ToggleOptions = {}) {
    super(label, options);
    this.group = options.group ?? null;
    this.color = options.color ?? null;
    this['#checked'] = !!options.checked;
    this.set(Counterpart, {
      describe: (element) => {
        writeRole(element, this.group === null ? 'checkbox' : 'radio', this.label || this.name);
        writeAttribute(element, 'aria-checked', this['#checked']);
      },
    });
    this.on('click', ({ target }) => {
      if (target !== this || (this['#checked'] && this.group !== null)) return;
      this.checked = !this['#checked'];
      emit(this, 'change', { value: this['#checked'] });
    });
    this[ARRANGE]();
  }

  /** Default false. */
  get checked(): boolean {
    return this['#checked'];
  }
  set checked(checked: boolean) {
    this['#checked'] = !!checked;
    this.#uncheckOthers();
  }

  override paint(renderer: Renderer): void {
    tintByState(renderer, this);
    if (!renderer.isVisible()) return;
    const box = this.#box;
    box.width = box.height = this.#boxSize;
    box.x = readsFromRight(this['#caption']) ? this.width - box.width : 0;
    box.y = (this.height - box.height) / 2;
    paintAsOne(renderer, box, this.#paintPieces, this);
  }

  #paintPieces(renderer: Renderer): void {
    const theme = themeOf(this);
    const { x: left, y: top, width: size } = this.#box;
    const isRadio = this.group !== null;
    const radius = isRadio ? size : theme.cornerRadius / 2;
    const own = this.color ?? (this['#checked'] ? theme.accentColor : theme.fieldColor);
    const ctx = traceBox(renderer, left + 1, top + 1, size - 2, size - 2, radius);
    fill(renderer, ctx, transitionColor(this) ?? own);
    stroke(renderer, ctx, this['#checked'] ? theme.accentColor : theme.borderColor);
    if (!this['#checked']) return;
    if (isRadio) {
      traceBox(renderer, left + size * 0.3, top + size * 0.3, size * 0.4, size * 0.4, size);
      fill(renderer, ctx, theme.fieldColor);
    } else {
      ctx.beginPath();
      ctx.moveTo(left + size * 0.24, top + size * 0.52);
      ctx.lineTo(left + size * 0.43, top + size * 0.71);
      ctx.lineTo(left + size * 0.77, top + size * 0.3);
      stroke(renderer, ctx, theme.fieldColor);
    }
  }

  /** @internal */
  protected [ARRANGE](): boolean {
    const theme = themeOf(this);
    const caption = styleCaption(this['#caption'], this['#label'], theme);
    this['#caption'] = caption;
    const indent = this.#boxSize + (hasContent(caption) ? theme.gap : 0);
    const changed = fit(
      this,
      indent + Math.ceil(caption.width),
      Math.max(theme.controlHeight, caption.height),
    );
    placeCaption(caption, readsFromRight(caption) ? this.width - indent - caption.width : indent);
    return changed;
  }

  protected override engineChanged(): void {
    super.engineChanged();
    this.#uncheckOthers();
  }

  get #boxSize(): number {
    return Math.round(themeOf(this).controlHeight * 0.6);
  }

  #uncheckOthers(): void {
    if (!this['#checked'] || this.group === null) return;
    for (const [other] of this.engine?.world.query(Behavior) ?? []) {
      if (other !== this && other instanceof Toggle && other.group === this.group)
        other['#checked'] = false;
    }
  }
}

import { Entity } from '../../../core/index.js';
import { clamp } from '../../../core/geometry/index.js';
import { FONT_ARRIVED, paintAsOne } from '../../../drawing/offscreen/seams.js';
import { plainContext } from '../../../drawing/shapes/seams.js';
import { Text, type Words } from '../../../text/index.js';
import type { Renderer } from '../../../core/graphics/index.js';
import { check } from '../../../core/support/check.js';
import {
  Counterpart,
  Language,
  isWords,
  readsFromRight,
  writeAttribute,
  writeRole,
} from '../../../text/seams.js';
import type { Intent } from '../behavior.js';
import { transitionColor } from '../feedback.js';
import { placeCaption, styleCaption, type Caption } from './caption.js';
import { Control, type ControlOptions } from './control.js';
import { DropdownList } from './dropdown-list.js';
import { ARRANGE, IS_FIXED, PLUGIN } from './hidden.js';
import { fadeIfDisabled, paintField, stroke } from './paint.js';
import { behave, emit, fit, themeOf } from './widget.js';

/** The options of a {@link Dropdown}. */
export interface DropdownOptions extends ControlOptions {
  /** What there is to choose from: at least one. */
  options: readonly Words[];
  /** Default 0. */
  index?: number;
}

/**
 * Picks one of some texts. Its label is for screen readers; put a `Label` beside it for the eye.
 *
 * Events: `change`.
 */
export class Dropdown extends Control {
  readonly #window = this.add(new Entity({ clip: true }));
  /** @internal */
  '#caption': Caption = this.#window.add(new Text());
  /** @internal */
  '#options': readonly Words[] = [];
  /** @internal */
  '#index' = 0;
  /** @internal */
  '#list': DropdownList | undefined;
  /** The options as plain text, and the widest of them, each with what it was found from. */
  #plain: { options?: readonly Words[]; language?: string | null; texts: readonly string[] } = {
    texts: [],
  };
  #widest: { texts?: readonly string[]; font: string; width: number } = { font: '', width: 0 };

  constructor(label: Words, options: DropdownOptions) {
    super(label, options ?? {});
    this.options = options?.options;
    this.index = options.index ?? 0;
    behave(this, {
      useKey: (intent, code) => this.#useKey(intent, code),
      step: () => this['#list'] && !this[PLUGIN]?.interaction.focus.allows(this) && this.close(),
      receive: (index) =>
        typeof index === 'number' && index in this['#options'] && this.#choose(index),
    });
    this.on(
      'click',
      ({ target }) => target === this && (this['#list'] ? this.close() : this.open()),
    );
    this.on('blur', () => this.isFocused || this.close());
    this.#addCounterpart();
    this[ARRANGE]();
  }

  /** Read back as plain text. Setting it keeps `index`, if it can. */
  get options(): readonly string[] {
    const options = this['#options'];
    const language = this.engine?.resource(Language).current;
    if (options !== this.#plain.options || language !== this.#plain.language)
      this.#plain = { options, language, texts: options.map(String) };
    return this.#plain.texts;
  }
  set options(options: readonly Words[]) {
    const areTexts = Array.isArray(options) && options.every(isWords);
    check(areTexts && options.length, "A dropdown's options", 'one or more strings', options);
    this.close();
    this['#options'] = [...options];
    this['#index'] = Math.min(this['#index'], options.length - 1);
  }

  /** Which option is chosen, from 0. */
  get index(): number {
    return this['#index'];
  }
  set index(index: number) {
    const last = this['#options'].length - 1;
    const isInRange = Number.isInteger(index) && index >= 0 && index <= last;
    check(isInRange, "A dropdown's index", `a whole number in the range 0 to ${last}`, index);
    this['#index'] = index;
  }

  /** The text of the chosen option. */
  get selected(): string {
    return String(this['#options'][this['#index']]);
  }

  /** True while its list is shown. */
  get isOpen(): boolean {
    return !!this['#list'];
  }

  /** Shows the list, and takes the focus. */
  open(): void {
    if (this['#list']) return;
    this.focus();
    this['#list'] = this.add(
      new DropdownList(this['#options'], (index) => this.#choose(index ?? this['#index'])),
    );
    this['#list'].highlight(this['#index']);
  }

  /** Hides the list, and leaves the choice as it is. */
  close(): void {
    this['#list']?.destroy();
    this['#list'] = undefined;
  }

  override paint(renderer: Renderer): void {
    fadeIfDisabled(renderer, this);
    if (renderer.isVisible()) paintAsOne(renderer, renderer.box, this.#paintPieces, this);
  }

  #paintPieces(renderer: Renderer): void {
    const theme = themeOf(this);
    paintField(renderer, this, transitionColor(this));
    const size = theme.controlHeight / 8;
    const x = this.width - theme.controlHeight / 2;
    const y = this.height / 2;
    const tip = (this['#list'] ? -size : size) / 2;
    const ctx = plainContext(renderer);
    ctx.beginPath();
    ctx.moveTo(x - size, y - tip);
    ctx.lineTo(x, y + tip);
    ctx.lineTo(x + size, y - tip);
    stroke(renderer, ctx, theme.textColor);
  }

  /** @internal */
  protected [ARRANGE](): boolean {
    const theme = themeOf(this);
    const widest = this.#widest;
    const isStale = widest.font !== theme.font || widest.texts !== this.options;
    if (isStale && !this[IS_FIXED].width) {
      widest.texts = this.options;
      widest.font = theme.font;
      widest.width = 0;
      for (const option of this['#options'])
        widest.width = Math.max(widest.width, Math.ceil(this.#show(option).width));
    }
    const changed = fit(
      this,
      theme.padding + widest.width + theme.controlHeight,
      theme.controlHeight,
    );
    const caption = this.#show(this['#options'][this['#index']]!);
    this.#window.width = Math.max(0, this.width - theme.controlHeight * 0.8);
    this.#window.height = this.height;
    const besideArrow = this.width - theme.controlHeight - caption.width;
    placeCaption(caption, readsFromRight(caption) ? besideArrow : theme.padding);
    return changed;
  }

  /** @internal */
  [FONT_ARRIVED](): void {
    this.#widest.font = '';
  }

  protected override engineChanged(): void {
    this.#widest.font = '';
    super.engineChanged();
  }

  #show(option: Words): Caption {
    return (this['#caption'] = styleCaption(this['#caption'], option, themeOf(this)));
  }

  #addCounterpart(): void {
    let listed: readonly string[] | undefined;
    this.set(Counterpart, {
      tag: 'select',
      connect: (element, send) => {
        listed = undefined;
        element.onchange = () => send((element as HTMLSelectElement).selectedIndex);
      },
      describe: (element) => {
        writeRole(element, null, this.label || this.name);
        writeAttribute(element, 'aria-expanded', this.isOpen);
      },
      showValue: (element) => {
        const select = element as HTMLSelectElement;
        if (listed !== this.options) {
          listed = this.options;
          select.replaceChildren();
          for (const textContent of listed)
            select.add(
              Object.assign(select.ownerDocument.createElement('option'), { textContent }),
            );
        }
        // A screen reader then says each option as the highlight comes to it.
        const index = this['#list']?.highlighted ?? this['#index'];
        if (select.selectedIndex !== index) select.selectedIndex = index;
      },
    });
  }

  #useKey(intent: Intent | undefined, code: string): boolean {
    const list = this['#list'];
    const count = this['#options'].length;
    const moves: Record<string, number> = list
      ? { up: -1, down: 1, left: 0, right: 0, PageUp: -5, PageDown: 5, Home: -count, End: count }
      : { left: -1, right: 1, Home: -count, End: count };
    const move = moves[intent ?? code];
    if (move === undefined) {
      if (!list || !intent) return false;
      this.#choose(intent === 'activate' ? list.highlighted : this['#index']);
    } else if (list) list.highlight(list.highlighted + move);
    else this.#choose(clamp(this['#index'] + move, 0, count - 1));
    return true;
  }

  #choose(index: number): void {
    this.close();
    if (index === this['#index']) return;
    this['#index'] = index;
    emit(this, 'change', { value: index });
  }
}

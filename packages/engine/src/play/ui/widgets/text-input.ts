import { fromView } from '../../../core/index.js';
import { paintAsOne } from '../../../drawing/offscreen/seams.js';
import type { Point } from '../../../core/geometry/index.js';
import type { Renderer } from '../../../core/graphics/index.js';
import { check } from '../../../core/support/check.js';
import type { Words } from '../../../text/index.js';
import { Counterpart } from '../../../text/seams.js';
import { Secrets } from '../../../time/replay/seams.js';
import type { Gesture, Intent, Press } from '../behavior.js';
import { transitionColor } from '../feedback.js';
import { place } from '../layout.js';
import { Control, type ControlOptions } from './control.js';
import { insertText, tidyEdit, type Edit } from './editable-text.js';
import { ARRANGE } from './hidden.js';
import { fadeIfDisabled, paintField } from './paint.js';
import { Password, concealPasswords } from './password.js';
import { createTextField, type FieldEdit } from './text-field.js';
import { EditLine } from './edit-line.js';
import { behave, emit, fit, themeOf } from './widget.js';

/** The options of a {@link TextInput}. */
export interface TextInputOptions
  extends
    Omit<ControlOptions, 'focusable'>,
    Partial<Pick<TextInput, 'value' | 'maxLength' | 'password'>> {
  /** Shown while it is empty. Default ''. */
  placeholder?: Words;
  /** In pixels. Default 220, the theme's `controlWidth`. */
  width?: number;
}

/** Seconds for which the caret is shown, and then hidden. */
const BLINK = 0.53;

/**
 * One line of text. Its label is for screen readers; put a `Label` beside it for the eye.
 *
 * Events: `change`, `submit`.
 */
export class TextInput extends Control {
  /** @internal */
  '#placeholder': Words;
  /** In characters as the player counts them: an emoji is one. Default Infinity. */
  readonly maxLength: number;
  /** True shows dots, and keeps what is typed out of recordings. Default false. */
  readonly password: boolean;
  readonly #line: EditLine;
  /** @internal */
  '#edit': Edit = { value: '', anchor: 0, head: 0 };
  /** @internal */
  '#sinceEdit' = 0;

  constructor(label: Words, options: TextInputOptions = {}) {
    super(label, options);
    const { placeholder = '', maxLength = Infinity, password = false, value = '' } = options;
    const isCount = maxLength >= 0 && Math.floor(maxLength) === maxLength;
    check(isCount, 'maxLength', 'a whole number, 0 or more', maxLength);
    this['#placeholder'] = placeholder;
    this.maxLength = maxLength;
    this.password = password;
    this.value = value;
    this.#line = this.add(new EditLine(password));
    behave(this, {
      cursor: 'text',
      step: (dt) => {
        this['#sinceEdit'] = this.isFocused ? this['#sinceEdit'] + dt : 0;
        this.#line['#showsCaret'] = this['#sinceEdit'] % (BLINK * 2) < BLINK;
      },
      useKey: (intent, code) => this.#useKey(intent, code),
      grab: (press) => this.#grab(press),
      type: (text) => this.#change(insertText(this['#edit'], text.replace(/[\r\n]/g, ''))),
      receive: (sent) => {
        const edit = sent as FieldEdit | undefined;
        // Cutting a composition short would break it, so the limit waits for its end.
        if (typeof edit?.value === 'string') this.#change(edit, edit.isComposing);
      },
    });
    this.on('click', (event) => {
      if (event.target === this && event.pointerId >= 0) this.#select(this.#offsetAt(event));
    });
    // A composition that is cut off may have passed the limit.
    this.on('blur', () => this.#change(this['#edit']));
    const read = (): { edit: Edit; font: string; padding: number } => ({
      edit: this['#edit'],
      font: themeOf(this).font,
      padding: this.#line.x,
    });
    this.set(Counterpart, createTextField(this, read));
    if (password) this.set(Password);
    this[ARRANGE]();
  }

  /** Shown while it is empty, and read back as plain text. Default ''. */
  get placeholder(): string {
    return String(this['#placeholder']);
  }
  set placeholder(placeholder: Words) {
    this['#placeholder'] = placeholder;
  }

  /** Setting it puts the caret at the end. Default ''. */
  get value(): string {
    return this['#edit'].value;
  }
  set value(value: string) {
    check(typeof value === 'string', "A text input's value", 'a string', value);
    if (value !== this.value)
      this['#edit'] = tidyEdit({ value, anchor: Infinity, head: Infinity }, this.maxLength);
  }

  /** Offsets in `value`, never inside a character. With nothing selected, both are the caret's. */
  get selectionStart(): number {
    return Math.min(this['#edit'].anchor, this['#edit'].head);
  }
  /** The offset in `value` at which the selection ends. With none, it is the caret's. */
  get selectionEnd(): number {
    return Math.max(this['#edit'].anchor, this['#edit'].head);
  }

  /** Selects from `start` to `end`; by default, everything. */
  select(start = 0, end = Infinity): void {
    this['#edit'] = tidyEdit({ value: this.value, anchor: start, head: end }, Infinity);
  }

  override paint(renderer: Renderer): void {
    fadeIfDisabled(renderer, this);
    if (renderer.isVisible()) paintAsOne(renderer, renderer.box, this.#paintPieces, this);
  }

  /** @internal */
  protected override engineChanged(): void {
    super.engineChanged();
    if (this.password && this.engine) concealPasswords(this.engine);
  }

  #paintPieces(renderer: Renderer): void {
    paintField(renderer, this, transitionColor(this));
  }

  /** @internal */
  protected [ARRANGE](): boolean {
    const theme = themeOf(this);
    const line = this.#line;
    const changed = fit(this, theme.controlWidth, theme.controlHeight);
    place(line, 'x', theme.padding);
    line.width = Math.max(0, this.width - theme.padding * 2);
    line.height = this.height;
    line.show(this['#edit'], this['#placeholder'], this.isFocused, theme);
    return changed;
  }

  /** It keeps the whole keyboard from the game, but for the keys that lead away from it. */
  #useKey(intent: Intent | undefined, code: string): boolean {
    if (intent === 'activate' && code !== 'Space') {
      emit(this, 'submit', { value: this.value });
      return true;
    }
    return !/^(Pad|Touch|Escape|ArrowUp|ArrowDown)/.test(code);
  }

  /** A mouse selects as it moves. A finger is left free to scroll, and places the caret by a tap. */
  #grab(press: Press): Gesture | undefined {
    if (press.kind === 'touch') return undefined;
    const anchor = this.#offsetAt(press.start);
    return {
      canGoOn: () => this.isFocused,
      move: () => {
        const head = this.#offsetAt(press.point);
        this.#select(anchor, head);
        if (head !== anchor) press.isClick = false;
      },
    };
  }

  #offsetAt(point: Readonly<Point>): number {
    return this.#line.offsetAt(fromView(this.#line, point).x);
  }

  #select(anchor: number, head = anchor): void {
    this.#change({ value: this.value, anchor, head });
  }

  #change(edit: Edit, isComposing = false): void {
    const before = this.value;
    this['#edit'] = tidyEdit(edit, isComposing ? Infinity : this.maxLength);
    this['#sinceEdit'] = 0;
    if (this.value === before) return;
    if (this.password) this.engine?.resource(Secrets).add(this.value);
    emit(this, 'change', { value: this.value });
  }
}

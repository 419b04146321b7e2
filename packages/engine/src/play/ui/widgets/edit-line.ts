import { Entity } from '../../../core/index.js';
import { FONT_ARRIVED } from '../../../drawing/offscreen/seams.js';
import { quoteFamilies } from '../../../core/graphics/seams.js';
import { bidiRuns, isRightToLeft, type BidiRun } from '../../../text/seams.js';
import { clamp } from '../../../core/geometry/index.js';
import { Text, type Words } from '../../../text/index.js';
import type { Renderer } from '../../../core/graphics/index.js';
import type { Theme } from '../theme.js';
import { placeCaption, styleCaption, type Caption } from './caption.js';
import { characterStarts, type Edit } from './editable-text.js';

/** Pixels. */
const CARET_WIDTH = 2;
const SELECTION_ALPHA = 0.4;

/** A run of the shown text, and where its left end lies in pixels. */
interface PlacedRun extends BidiRun {
  readonly x: number;
  readonly width: number;
}

/** The inside of a `TextInput`: its text, selection and caret, scrolled to keep the caret in view. */
export class EditLine extends Entity {
  '#showsCaret' = false;
  '#caption': Caption = this.add(new Text());
  readonly #mark = { x: 0, y: 0, width: 0, height: 0 };
  readonly #isSecret: boolean;
  '#edit': Edit = { value: '', anchor: 0, head: 0 };
  '#font' = '';
  '#letters': Theme['letters'] = null;
  '#color' = '';
  '#isFocused' = false;
  #isRightToLeft = false;
  /** What the measurements below were made from. */
  #measured: { edit: Edit; font: string; letters: Theme['letters'] } | undefined;
  /** From left to right. */
  #runs: PlacedRun[] = [];
  /** Pixels from the left end of the text. Where directions mix, a selection has several parts. */
  #selected: { x: number; width: number }[] = [];
  #headX = 0;
  #textWidth = 0;
  '#scroll' = 0;
  #shown = '';

  constructor(isSecret: boolean) {
    super({ clip: true });
    this.#isSecret = isSecret;
  }

  show(edit: Edit, placeholder: Words, isFocused: boolean, theme: Theme): void {
    this['#edit'] = edit;
    this['#font'] = theme.font;
    this['#letters'] = theme.letters;
    this.#measureEdit();
    const room = this.width - CARET_WIDTH;
    // Right-to-left text begins at the right edge, and overflows to the left.
    const overflow = this.#textWidth - room;
    const fromRight = this.#shown ? this.#isRightToLeft : isRightToLeft(String(placeholder));
    const home = fromRight ? overflow : 0;
    const kept = clamp(this['#scroll'], this.#headX - room, this.#headX);
    this['#scroll'] = isFocused && overflow > 0 ? clamp(kept, 0, overflow) : home;
    this['#isFocused'] = isFocused;
    this['#color'] = theme.accentColor;
    const caption = styleCaption(this['#caption'], this.#shown || placeholder, theme);
    this['#caption'] = caption;
    if (!this.#shown) caption.color = theme.mutedColor;
    placeCaption(caption, !this.#shown && fromRight ? room - caption.width : 0 - this['#scroll']);
  }

  /** The offset in the text, between two characters, that is nearest to a local `x`. */
  offsetAt(x: number): number {
    this.#measureEdit();
    const fromLeft = x + this['#scroll'];
    const run = this.#runs.find((run) => fromLeft < run.x + run.width) ?? this.#runs.at(-1);
    if (!run) return 0;
    const along = run.isRightToLeft ? run.x + run.width - fromLeft : fromLeft - run.x;
    const starts = characterStarts(this.#shown);
    const widthTo = (index: number): number => this.#measure(run.start, starts[index]!);
    let low = starts.findIndex((start) => start >= run.start);
    let high = starts.findIndex((start) => start >= run.end);
    while (low < high) {
      const index = (low + high) >> 1;
      if ((widthTo(index) + widthTo(index + 1)) / 2 < along) low = index + 1;
      else high = index;
    }
    return characterStarts(this['#edit'].value)[low]!;
  }

  override paint(renderer: Renderer): void {
    if (!this['#isFocused']) return;
    this.#measureEdit();
    const mark = this.#mark;
    const { state } = renderer;
    const { alpha } = state;
    mark.y = this['#caption'].y;
    mark.height = this['#caption'].height;
    state.alpha *= SELECTION_ALPHA;
    for (let i = 0; i < this.#selected.length; i++) {
      mark.x = this.#selected[i]!.x - this['#scroll'];
      mark.width = this.#selected[i]!.width;
      renderer.fillRect(this['#color'], mark);
    }
    state.alpha = alpha;
    if (this.#selected.length || !this['#showsCaret']) return;
    mark.x = this.#headX - this['#scroll'];
    mark.width = CARET_WIDTH;
    renderer.fillRect(this['#color'], mark);
  }

  [FONT_ARRIVED](): void {
    this.#measured = undefined;
  }

  protected override engineChanged(): void {
    this.#measured = undefined;
  }

  #disguise(text: string): string {
    return this.#isSecret ? '•'.repeat(characterStarts(text).length - 1) : text;
  }

  #measureEdit(): void {
    const { '#edit': edit, '#font': font, '#letters': letters } = this;
    const last = this.#measured;
    if (edit === last?.edit && font === last.font && letters === last.letters) return;
    this.#measured = { edit, font, letters };
    const { value } = edit;
    const shown = (this.#shown = this.#disguise(value));
    const anchor = this.#disguise(value.slice(0, this['#edit'].anchor)).length;
    const head = this.#disguise(value.slice(0, this['#edit'].head)).length;
    this.#isRightToLeft = isRightToLeft(shown);
    this.#textWidth = 0;
    this.#runs = bidiRuns(shown, this.#isRightToLeft).map((run) => {
      const placed = { ...run, x: this.#textWidth, width: this.#measure(run.start, run.end) };
      this.#textWidth += placed.width;
      return placed;
    });
    // The caret stays beside the character before it, which is the one that was just typed.
    const before = Math.max(0, head - 1);
    const caretRun = this.#runs.find(({ start, end }) => start <= before && before < end);
    this.#headX = caretRun ? this.#xOf(caretRun, head) : 0;
    this.#selected = this.#runs.flatMap((run) => {
      const from = Math.max(run.start, Math.min(anchor, head));
      const to = Math.min(run.end, Math.max(anchor, head));
      if (from >= to) return [];
      const [fromX, toX] = [this.#xOf(run, from), this.#xOf(run, to)];
      return { x: Math.min(fromX, toX), width: Math.abs(toX - fromX) };
    });
  }

  #xOf(run: PlacedRun, offset: number): number {
    const along = this.#measure(run.start, offset);
    return run.x + (run.isRightToLeft ? run.width - along : along);
  }

  #measure(start: number, end: number): number {
    const text = this.#shown.slice(start, end);
    const { '#font': font, '#letters': letters } = this;
    if (letters) return letters.measure(text, font);
    return text && this.engine ? this.engine.measureText(text, quoteFamilies(font)) : 0;
  }
}

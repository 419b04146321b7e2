import { Text, type TextLine } from '../graphics/index.js';
import { check, checkCallback, checkPositive } from '../support/check.js';
import { Task, TIME_TOLERANCE, type Clock } from '../tasks/seams.js';

export interface TypewriterOptions {
  /** Letters a second. Default 30. */
  speed?: number;
  /** Called with each letter as it appears, for a sound. */
  onLetter?: (letter: string) => void;
  /** Called once all the text shows, also after `skip`. */
  onEnd?: () => void;
}

/** What `typewrite` returns. */
export class Typewriter extends Task {
  readonly #text: Text;
  readonly #options: TypewriterOptions;
  readonly #speed: number;
  /** What `#letters` was cut from. */
  #lines: readonly TextLine[] | undefined;
  #letters: string[] = [];
  #shown = 0;
  #seconds = 0;

  /** @internal */
  constructor(text: Text, options: TypewriterOptions) {
    super(text);
    if (options.onLetter) checkCallback(options.onLetter, 'onLetter');
    if (options.onEnd) checkCallback(options.onEnd, 'onEnd');
    this.#text = text;
    this.#options = options;
    this.#speed = checkPositive(options.speed ?? 30, 'speed');
  }

  /** Shows the rest at once. */
  skip(): void {
    this.finish(this.#options.onEnd);
  }

  /** @internal */
  override start(): this {
    this.#text.shownLength = 0;
    return super.start();
  }

  /** @internal */
  advance(clock: Clock): void {
    if (this.#lines !== this.#text.lines) this.#cutLetters();
    this.#seconds += clock.dt;
    const due = Math.min((this.#seconds + TIME_TOLERANCE) * this.#speed, this.#letters.length);
    while (this.#shown + 1 <= due && !this.done) {
      const letter = this.#letters[this.#shown++]!;
      this.#text.shownLength += letter.length;
      this.#options.onLetter?.(letter);
    }
    if (this.#shown >= this.#letters.length) this.skip();
  }

  /** @internal */
  protected override ended(): void {
    this.#text.shownLength = Infinity;
  }

  /** By grapheme, so that no emoji or accent appears in halves. */
  #cutLetters(): void {
    const segmenter = new Intl.Segmenter();
    this.#lines = this.#text.lines;
    this.#letters = this.#lines.flatMap(({ text }) =>
      Array.from(segmenter.segment(text), ({ segment }) => segment),
    );
    this.#text.shownLength = this.#letters.slice(0, this.#shown).join('').length;
  }
}

/** Reveals a `Text` or `BitmapText` letter by letter, each in its final place. */
export function typewrite(text: Text, options: TypewriterOptions = {}): Typewriter {
  check(text instanceof Text, 'What is typed', 'a Text', text);
  return new Typewriter(text, options).replaceOthers();
}

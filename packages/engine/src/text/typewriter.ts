import { Entity } from '../core/index.js';
import { segment } from './wrap.js';
import type { TextLine } from './layout.js';
import { check, checkCallback, checkPositive } from '../core/support/check.js';
import { Task, TIME_TOLERANCE, type Clock } from '../core/tasks/seams.js';

/** The options of `typewrite`. */
export interface TypewriterOptions {
  /** Letters a second. Default 30. */
  speed?: number;
  /** Called with each letter as it appears, for a sound. */
  onLetter?: (letter: string) => void;
  /** Called once all the text shows, also after `skip`. */
  onEnd?: () => void;
}

/** A `Text`, a `BitmapText` or a `RichText`. */
export interface Typeable extends Entity {
  /** The text as it is wrapped. */
  readonly lines: readonly TextLine[];
  /** How much of the text is drawn, from its start. */
  shownLength: number;
}

/** A wait once `shownLength` has reached `at`. */
export interface Pause {
  readonly at: number;
  readonly seconds: number;
}

/** The key under which a text lists its pauses, in order. */
export const PAUSES = /* @__PURE__ */ Symbol('pauses');

/** What `typewrite` returns. */
export class Typewriter extends Task {
  readonly #text: Typeable & { [PAUSES]?: readonly Pause[] };
  readonly #options: TypewriterOptions;
  readonly #speed: number;
  /** What `#letters` was cut from. */
  #lines: readonly TextLine[] | undefined;
  #letters: string[] = [];
  /** Seconds to wait before each letter, and after the last. */
  #waits: number[] = [];
  /** How many letters have appeared, and how many of the waits have begun. */
  private shown = 0;
  private waited = 0;
  /** Seconds of typing. A pause takes its length off. */
  private seconds = 0;

  /** @internal */
  constructor(text: Typeable, options: TypewriterOptions) {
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
    this.seconds += clock.dt;
    while (!this.done && this.#isNextDue()) {
      const letter = this.#letters[this.shown++]!;
      this.#text.shownLength += letter.length;
      this.#options.onLetter?.(letter);
    }
    if (this.shown >= this.#letters.length && this.#hasTimeFor(this.shown)) this.skip();
  }

  /** @internal */
  protected override ended(): void {
    this.#text.shownLength = Infinity;
  }

  #isNextDue(): boolean {
    if (this.waited <= this.shown) this.seconds -= this.#waits[this.waited++] ?? 0;
    return this.shown < this.#letters.length && this.#hasTimeFor(this.shown + 1);
  }

  #hasTimeFor(letters: number): boolean {
    return letters <= (this.seconds + TIME_TOLERANCE) * this.#speed;
  }

  /** By grapheme, so that no emoji or accent appears in halves. */
  #cutLetters(): void {
    const text = this.#text;
    this.#lines = text.lines;
    this.#letters = text.lines.flatMap((line) => segment(line.text));
    text.shownLength = this.#letters.slice(0, this.shown).join('').length;
    const pauses = [...(text[PAUSES] ?? [])].reverse();
    let length = 0;
    this.#waits = ['', ...this.#letters].map((letterBefore) => {
      let seconds = 0;
      length += letterBefore.length;
      while (pauses.length && pauses.at(-1)!.at <= length) seconds += pauses.pop()!.seconds;
      return seconds;
    });
  }
}

/** Reveals a `Text`, `BitmapText` or `RichText` letter by letter, each in its final place. */
export function typewrite(text: Typeable, options: TypewriterOptions = {}): Typewriter {
  check(text instanceof Entity && text.lines, 'What is typed', 'a Text or a RichText', text);
  return new Typewriter(text, options).replaceOthers();
}

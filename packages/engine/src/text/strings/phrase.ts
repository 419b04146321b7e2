import { check } from '../../core/support/check.js';
import type { MarkupValue } from '../rich/markup.js';
import { ORIGIN, isWords, type Origin } from '../words.js';

/** A doubled brace, or the name of a value. */
export const PLACEHOLDER = /([{}])\1|\{([^{}[\]\n]*)\}/g;

export const SOURCE = /* @__PURE__ */ Symbol('source');

/** All that a phrase is made from. */
export interface PhraseSource {
  /** Its string in the present language, with the values still to be put in. */
  readonly translate: () => string;
  readonly values: Readonly<Record<string, MarkupValue>>;
}

/** One of a table's strings, with its values. Whatever shows it follows the language. */
export class Phrase {
  /** @internal */
  readonly [ORIGIN]: Origin;
  /** @internal */
  readonly [SOURCE]: PhraseSource;
  #text = '';
  /** The language of `#text`. */
  #language: string | null | undefined;

  /** @internal */
  constructor(origin: Origin, source: PhraseSource) {
    this[ORIGIN] = origin;
    this[SOURCE] = source;
  }

  /** What it says in the present language. Tags stay as they are: `rich` reads those. */
  toString(): string {
    const { current } = this[ORIGIN].language;
    if (current !== this.#language) this.#text = this.#fillIn();
    this.#language = current;
    return this.#text;
  }

  #fillIn(): string {
    const { translate, values } = this[SOURCE];
    return translate().replace(PLACEHOLDER, (_whole, doubled: string | undefined, name: string) => {
      if (doubled) return doubled;
      const value = values[name];
      const isText = typeof value === 'number' || isWords(value);
      check(isText, `{${name}} of "${this[ORIGIN].key}"`, 'text or a number, outside rich', value);
      return String(value);
    });
  }
}

import type { Frame, Picture } from '../../core/graphics/index.js';
import { check } from '../../core/support/check.js';
import { SOURCE, type Phrase, type PhraseSource } from '../strings/phrase.js';
import { CREATE_TEXT, ORIGIN, type Origin, type Words } from '../words.js';
import { TOKENS, parse, plainTextOf, type Token } from './parse.js';
import { RichText } from './rich-text.js';
import type { RichVocabulary } from './style.js';

/** What can be put into markup. A string, a number or a phrase is always plain text. */
export type MarkupValue = string | number | Phrase | Markup | Picture | Frame;

/** Styled text for a `RichText` or a widget, as `rich` makes it. */
export class Markup {
  /** @internal */
  readonly [ORIGIN]: Origin | undefined;
  readonly #source: PhraseSource;
  #read: { language: string | null | undefined; tokens: readonly Token[]; text: string };

  /** @internal */
  constructor(source: PhraseSource, origin = findOrigin(source)) {
    this[ORIGIN] = origin;
    this.#source = source;
    this.#read = this.#parse();
  }

  /** The plain text, in which a picture is its description. */
  toString(): string {
    return this.#current.text;
  }

  /** @internal */
  get [TOKENS](): readonly Token[] {
    return this.#current.tokens;
  }

  /** @internal A widget asks for its text this way, so that only a game with markup ships the class. */
  [CREATE_TEXT]({ styles, pictures }: RichVocabulary): RichText {
    return new RichText('', { styles, pictures });
  }

  get #current(): { tokens: readonly Token[]; text: string } {
    if (this.#read.language !== this[ORIGIN]?.language.current) this.#read = this.#parse();
    return this.#read;
  }

  #parse(): { language: string | null | undefined; tokens: Token[]; text: string } {
    const tokens = parse(this.#source.translate(), this.#source.values);
    return { language: this[ORIGIN]?.language.current, tokens, text: plainTextOf(tokens) };
  }
}

/** Makes markup from a template: ``rich`Take the [gold]${itemName}[/gold]!` ``. */
export function rich(template: TemplateStringsArray, ...values: MarkupValue[]): Markup;
/** Makes markup from a translation: `rich('Take the [gold]{item}[/gold]!', { item })`. */
export function rich(translation: string, values?: Readonly<Record<string, MarkupValue>>): Markup;
/** Reads a phrase's tags, in whatever language: `rich(strings.get('take', { item }))`. */
export function rich(phrase: Phrase): Markup;
export function rich(source: TemplateStringsArray | string | Phrase, ...values: unknown[]): Markup {
  if (typeof source === 'string') return fromTranslation(source, values[0]);
  if (SOURCE in Object(source))
    return new Markup((source as Phrase)[SOURCE], (source as Phrase)[ORIGIN]);
  check(Array.isArray(source), 'The markup', 'a template, a string or a phrase', source);
  // A template is read as a translation whose values are named by their numbers.
  const parts = source.map(
    (part = '', index) => (index ? `{${index - 1}}` : '') + part.replace(/[{}]/g, '$&$&'),
  );
  return fromTranslation(parts.join(''), values);
}

function fromTranslation(translation: string, values: unknown): Markup {
  return new Markup({ translate: () => translation, values: { ...(values as object) } });
}

/** Markup follows the language if one of its values does. */
function findOrigin({ values }: PhraseSource): Origin | undefined {
  const origins = Object.values(values).map((value) => (value as Exclude<Words, string>)?.[ORIGIN]);
  const language = origins.find(Boolean)?.language;
  return language && { language };
}

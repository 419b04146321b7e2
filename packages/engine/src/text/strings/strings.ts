import { askOutside, type Engine } from '../../core/index.js';
import { eachEntity } from '../../core/seams.js';
import { check, checkFinite } from '../../core/support/check.js';
import { unknownName } from '../../core/support/nearest-names.js';
import type { MarkupValue } from '../rich/markup.js';
import { TextBlock } from '../text-block.js';
import { Language } from '../words.js';
import { Phrase } from './phrase.js';
import { checkTable, namesIn, type StringTable, type StringValues } from './table.js';

const LANGUAGE_TAG = /^[a-z]{2,3}(-[a-z\d]{2,8})*$/i;

/** A game's words, in each of its languages. */
export class Strings<
  const Tables extends Readonly<Record<string, StringTable>>,
  Original extends keyof Tables & string,
> {
  /** The languages of its tables, in their order. */
  readonly languages: readonly (keyof Tables & string)[];
  readonly #engine: Engine;
  readonly #original: Original;
  readonly #tables: Tables;
  readonly #language: Language;
  readonly #rules = new Map<string, Intl.PluralRules>();

  /**
   * `tables` are named by language tags, such as 'pt-BR'. That of `original` decides which keys
   * and values there are, and fills the gaps in the others.
   */
  constructor(engine: Engine, original: Original, tables: Tables) {
    check(engine?.use, 'The engine', 'an Engine', engine);
    const languages = Object.keys(tables ?? {});
    if (!languages.includes(original)) throw unknownName('table', original, languages);
    for (const language of new Set([original, ...languages])) {
      check(LANGUAGE_TAG.test(language), 'A language', "a tag such as 'fr' or 'pt-BR'", language);
      checkTable(language, tables[language]!, tables[original]!);
    }
    this.languages = languages;
    this.#engine = engine;
    this.#original = original;
    this.#tables = tables;
    this.#language = engine.resource(Language);
    // A test with no page reads the same on every machine.
    this.#language.current ??= askOutside(engine, 'language', languages.join(), () =>
      engine.canvas ? (findClosest(navigator.languages, languages) ?? original) : original,
    );
  }

  /** Setting it changes all of the engine's words. Default: the closest to the player's own. */
  get language(): keyof Tables & string {
    const { current } = this.#language;
    return this.languages.includes(current!) ? current! : this.#original;
  }
  set language(language: keyof Tables & string) {
    if (!this.languages.includes(language)) throw unknownName('language', language, this.languages);
    // The choice may come from where a replay cannot look, such as the page's address.
    const chosen = askOutside(this.#engine, 'language', 'chosen', () => language);
    if (chosen === this.#language.current) return;
    this.#language.current = chosen;
    eachEntity(this.#engine, (entity) => entity instanceof TextBlock && entity.remeasure());
  }

  /** The string of that key, for a text, a widget or `rich`. `count` chooses among plural forms. */
  get<Key extends keyof Tables[Original] & string>(
    key: Key,
    ...given: StringValues<Tables[Original][Key]>
  ): Phrase {
    const table = this.#tables[this.#original]!;
    if (!Object.hasOwn(table, key)) throw unknownName('string', key, Object.keys(table));
    const values: Record<string, MarkupValue> = { ...given[0] };
    for (const name of namesIn(table[key]!)) {
      const isGiven = Object.hasOwn(values, name) && (values[name] ?? null) !== null;
      check(isGiven, `{${name}} of "${key}"`, 'given a value', values[name]);
    }
    const count = values.count as number;
    if (typeof table[key] !== 'string') checkFinite(count, `{count} of "${key}"`);
    const translate = (): string => this.#translate(key, count);
    return new Phrase({ language: this.#language, key }, { translate, values });
  }

  #translate(key: string, count: number): string {
    const isTranslated = Object.hasOwn(this.#tables[this.language]!, key);
    const language = isTranslated ? this.language : this.#original;
    const entry = this.#tables[language]![key]!;
    if (typeof entry === 'string') return entry;
    const type = entry.ordinal ? 'ordinal' : 'cardinal';
    return entry[count] ?? entry[this.#formOf(Number(count), language, type)] ?? entry.other;
  }

  /** Each browser has its own edition of the rules, so a recording keeps the choice. */
  #formOf(count: number, language: string, type: Intl.PluralRuleType): Intl.LDMLPluralRule {
    const name = `${language} ${type}`;
    return askOutside(this.#engine, 'plural', `${name} ${count}`, () => {
      if (!this.#rules.has(name)) this.#rules.set(name, new Intl.PluralRules(language, { type }));
      return this.#rules.get(name)!.select(count);
    });
  }
}

/** Of the first wanted language that is offered at all, the one nearest in script, then region. */
function findClosest(wanted: readonly string[], offered: readonly string[]): string | undefined {
  const expand = (tag: string): Intl.Locale => new Intl.Locale(tag).maximize();
  for (const wish of wanted.filter((tag) => LANGUAGE_TAG.test(tag)).map(expand)) {
    const likeness = (tag: string): number => {
      const { script, region } = expand(tag);
      return Number(script === wish.script) * 2 + Number(region === wish.region);
    };
    const kin = offered.filter((tag) => expand(tag).language === wish.language);
    if (kin.length) return kin.sort((a, b) => likeness(b) - likeness(a))[0];
  }
  return undefined;
}

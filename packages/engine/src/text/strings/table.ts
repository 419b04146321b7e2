// The shape of a table of strings: as types, and as checks for tables that come from files.

import { check } from '../../core/support/check.js';
import { unknownName } from '../../core/support/nearest-names.js';
import type { MarkupValue } from '../rich/markup.js';
import { PLACEHOLDER } from './phrase.js';

/** A string for each of a language's kinds of `count`. That of a number, such as `0`, wins. */
export interface PluralForms extends Partial<Record<Intl.LDMLPluralRule | number, string>> {
  /** For any count that has no other form. */
  other: string;
  /** True chooses as for first, second and third. Default false. */
  ordinal?: boolean;
}

/** One language's strings, by key. */
export type StringTable = Readonly<Record<string, string | Readonly<PluralForms>>>;

/** The names between braces. */
type NamesIn<Source> = Source extends `${string}{${infer Rest}`
  ? Rest extends `{${infer After}`
    ? NamesIn<After>
    : Rest extends `${infer Name}}${infer After}`
      ? Name | NamesIn<After>
      : never
  : never;

/** The values that a string names. One from a JSON file has no literal type, and takes any. */
type ValuesIn<Source> = string extends Source
  ? Record<string, MarkupValue>
  : Record<NamesIn<Source>, MarkupValue>;

/** What follows the key in `strings.get`: the values that the entry needs, if any. */
export type StringValues<Entry> = Entry extends string
  ? [NamesIn<Entry>] extends [never]
    ? [values?: Record<string, string extends Entry ? MarkupValue : never>]
    : [values: ValuesIn<Entry>]
  : [values: ValuesIn<Entry[keyof Entry]> & { count: number }];

const FORM = /^(zero|one|two|few|many|other|\d+)$/;

/** The values that an entry needs. */
export function namesIn(entry: StringTable[string]): string[] {
  const sources = typeof entry === 'string' ? [entry] : ['{count}', ...Object.values(entry)];
  const matches = sources.flatMap((source) => [...String(source).matchAll(PLACEHOLDER)]);
  return matches.flatMap((match) => match[2] ?? []);
}

/** A translator's slip shows as the game starts, and not when a player comes to that line. */
export function checkTable(language: string, table: StringTable, original: StringTable): void {
  const isTable = table && typeof table === 'object' && !Array.isArray(table);
  check(isTable, `The table for "${language}"`, 'an object of strings', table);
  for (const [key, entry] of Object.entries(table)) {
    const place = `"${key}" in "${language}"`;
    if (!Object.hasOwn(original, key))
      throw unknownName(`string for "${language}" to translate`, key, Object.keys(original));
    if (typeof entry !== 'string') checkForms(entry, place);
    const known = namesIn(original[key]!);
    const unknown = namesIn(entry).find((name) => !known.includes(name));
    if (unknown !== undefined)
      throw new Error(`${place} needs the value {${unknown}}, which the original does not have.`);
  }
}

function checkForms(forms: Readonly<PluralForms>, place: string): void {
  check(typeof forms?.other === 'string', place, 'a string, or plural forms with "other"', forms);
  for (const [form, source] of Object.entries(forms)) {
    if (form === 'ordinal') continue;
    check(FORM.test(form), `A form of ${place}`, 'zero, one, two, few, many or a number', form);
    check(typeof source === 'string', `The form "${form}" of ${place}`, 'a string', source);
  }
}

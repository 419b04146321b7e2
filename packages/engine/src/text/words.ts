// What widgets need to know of markup and phrases. It imports neither, so a game that uses none
// ships none.

import type { Resource } from '../core/index.js';
import { engineResource } from '../core/seams.js';
import { check } from '../core/support/check.js';
import type { Markup } from './rich/markup.js';
import type { Phrase } from './strings/phrase.js';

/** What a widget can say: plain text, a phrase from `Strings`, or a result of `rich`. */
export type Words = string | Phrase | Markup;

/** The language of an engine's strings, or null if it has none. */
export interface Language {
  current: string | null;
}
export const Language: Resource<Language> = /* @__PURE__ */ engineResource<Language>(
  'Language',
  () => ({ current: null }),
);

/** On a phrase or markup: its `Origin`, or undefined if it reads the same in every language. */
export const ORIGIN = /* @__PURE__ */ Symbol('origin');
/** On markup: makes the text that shows it. */
export const CREATE_TEXT = /* @__PURE__ */ Symbol('createText');

export interface Origin {
  /** The language that the words follow. */
  readonly language: Readonly<Language>;
  /** Their key in a table of strings, unless they only hold words that have one. */
  readonly key?: string;
}

export function isWords(value: unknown): value is Words {
  return typeof value === 'string' || ORIGIN in Object(value);
}

export function isMarkup(words: Words): words is Markup {
  return typeof words === 'object' && CREATE_TEXT in words;
}

export function checkWords(words: Words, name: string): Words {
  check(isWords(words), name, 'a string, a phrase or a result of rich', words);
  return words;
}

/** A name for the entity that shows them. That of a phrase is its key, whatever the language. */
export function nameOf(words: Words): string {
  return typeof words === 'string' ? words : (words[ORIGIN]?.key ?? String(words));
}

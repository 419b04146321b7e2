// Reads markup into a flat list of tokens. Values are never read as markup: each becomes a token of
// its own, or a tag's argument, after the text around it has been cut up.

import { toFrame } from '../../core/graphics/seams.js';
import type { Frame } from '../../core/graphics/index.js';
import { isWords } from '../words.js';

export interface Tag {
  readonly name: string;
  /** What follows its '='. */
  readonly argument: string | undefined;
  /** Makes an error that says where the tag stands. */
  readonly error: (problem: string) => Error;
}

export type Token =
  | { readonly type: 'text'; readonly text: string }
  | { readonly type: 'frame'; readonly frame: Frame }
  | { readonly type: 'open' | 'pause' | 'picture'; readonly tag: Tag }
  | { readonly type: 'close' };

/** The key under which markup has its tokens. */
export const TOKENS = /* @__PURE__ */ Symbol('tokens');

/** A doubled bracket or brace, a tag, a value's name, or an opener that begins none of them. */
const SPECIAL = /([[\]{}])\1|\[([^[\]\n]*)\]|\{([^{}[\]\n]*)\}|[[{]/g;
const TAG = /^(\/?)([\p{L}\p{N}_-]*)(?:=(.+))?$/u;
/** How many letters an error shows on each side of its place. */
const EXCERPT = 24;

/** A picture reads as its description. */
export function plainTextOf(tokens: readonly Token[]): string {
  const read = (token: Token): string =>
    token.type === 'text' ? token.text : token.type === 'picture' ? pictureOf(token.tag)[1] : '';
  return tokens.map(read).join('');
}

/** The name in `[picture=coin a gold coin]`, and the description after it. */
export function pictureOf({ argument = '' }: Tag): [name: string, description: string] {
  const [name = '', ...words] = argument.split(' ');
  return [name, words.join(' ')];
}

export function parse(source: string, values: Readonly<Record<string, unknown>>): Token[] {
  const tokens: Token[] = [];
  const open: Tag[] = [];
  let end = 0;
  for (const { 0: whole, 1: doubled, 2: tagText, 3: key, index } of source.matchAll(SPECIAL)) {
    const error = (problem: string): Error => errorAt(source, index, problem);
    const valueOf = (name: string): unknown => {
      const value = Object.hasOwn(values, name) ? values[name] : undefined;
      if (value === undefined || value === null) throw error(`There is no value for {${name}}.`);
      return value;
    };
    tokens.push({ type: 'text', text: source.slice(end, index) + (doubled ?? '') });
    end = index + whole.length;
    if (key !== undefined) for (const token of toTokens(valueOf(key), error)) tokens.push(token);
    else if (tagText !== undefined) tokens.push(readTag(tagText, open, valueOf, error));
    else if (!doubled)
      throw error(`This ${whole} has no end. To show one, write ${whole + whole}.`);
  }
  const unclosed = open.pop();
  if (unclosed) throw unclosed.error(`[${unclosed.name}] has no [/${unclosed.name}].`);
  return [...tokens, { type: 'text', text: source.slice(end) }];
}

/** Also keeps `open`, the tags that have yet to be closed, up to date. */
function readTag(
  text: string,
  open: Tag[],
  valueOf: (name: string) => unknown,
  error: Tag['error'],
): Token {
  const [, slash, name = '', written] = TAG.exec(text) ?? [];
  if (slash ? written : !name) throw error(`[${text}] is not a tag. To show a [, write [[.`);
  if (slash) {
    const opened = open.pop();
    if (!opened) throw error(`[${text}] closes nothing.`);
    if (name && name !== opened.name) throw error(`[/${opened.name}] must come before [${text}].`);
    return { type: 'close' };
  }
  const argument = written?.replace(
    /([{}])\1|\{([^{}]*)\}/g,
    (_whole, doubled: string | undefined, key: string) => doubled ?? String(valueOf(key)),
  );
  const tag = { name, argument, error };
  if (name === 'pause' || name === 'picture') return { type: name, tag };
  open.push(tag);
  return { type: 'open', tag };
}

function toTokens(value: unknown, error: Tag['error']): readonly Token[] {
  const tokens = (value as { [TOKENS]?: readonly Token[] })[TOKENS];
  if (tokens) return tokens;
  if (isWords(value) || (typeof value !== 'object' && typeof value !== 'function'))
    return [{ type: 'text', text: String(value) }];
  if ((value as Frame).height >= 0) return [{ type: 'frame', frame: toFrame(value as Frame) }];
  throw error('This value must be a string, a number, a picture or a result of rich.');
}

function errorAt(source: string, index: number, problem: string): Error {
  const lines = source.slice(0, index).split(/\r\n?|\n/);
  const place = `line ${lines.length}, column ${[...lines.at(-1)!].length + 1}`;
  const excerpt = JSON.stringify(source.slice(Math.max(0, index - EXCERPT), index + EXCERPT));
  return new Error(`Bad markup at ${place}, near ${excerpt}: ${problem}`);
}

// Puts a line of mixed directions in the order in which it is seen. A canvas does that for one
// string, but not for bitmap letters, runs of several styles or a caret. This follows Unicode's
// bidirectional algorithm for letters, numbers, brackets and isolates, without the embeddings and
// overrides that isolates replaced. A full library would add nearly 5 kB to games in any language.

import { ISOLATE, isRightToLeft as readsFromRight } from './direction.js';

/** Left or right letter, Arabic letter, European or Arabic digit, number separator or unit, neutral. */
type Kind = 'L' | 'R' | 'A' | 'e' | 'a' | '+' | ',' | '%' | 'n';

const ANY_RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f]/;
const OPENERS = '([{';
const CLOSERS = ')]}';
/** As in Unicode's algorithm. */
const MAX_OPEN_BRACKETS = 63;
const MIRRORED = '()[]{}<>«»‹›';
// prettier-ignore
const KINDS: readonly (readonly [RegExp, Kind])[] = [
  [/[\d\u06f0-\u06f9]/, 'e'], [/[\u0660-\u0669\u066b\u066c]/, 'a'],
  [/[+-]/, '+'], [/[,.:/\xa0\u202f\u060c]/, ','], [/[#%°\u066a\p{Sc}]/u, '%'],
  [/[\u0600-\u07bf\ufb50-\ufdff\ufe70-\ufefc]/, 'A'], [ANY_RIGHT_TO_LEFT, 'R'], [/[\p{L}\p{N}\u200e]/u, 'L'],
];

/** A part of a line that reads one way, in UTF-16 units. */
export interface BidiRun {
  readonly start: number;
  readonly end: number;
  readonly isRightToLeft: boolean;
}

/** The runs of `line`, from left to right. */
export function bidiRuns(line: string, isRightToLeft: boolean): BidiRun[] {
  if (!isRightToLeft && !ANY_RIGHT_TO_LEFT.test(line) && !line.includes('\u2067'))
    return line ? [{ start: 0, end: line.length, isRightToLeft }] : [];
  // To the text around it an isolate is a neutral, so it lies within one run.
  const masked = line.replace(ISOLATE, ({ length }) => ' '.repeat(length));
  return orderRuns(masked, isRightToLeft).flatMap((run) => {
    let end = run.start;
    const parts = line
      .slice(run.start, run.end)
      .split(ISOLATE)
      .map((text, index) => {
        const start = end;
        end += text.length;
        if (index % 2) return runsOfIsolate(text, start);
        return text ? [{ start, end, isRightToLeft: run.isRightToLeft }] : [];
      });
    return (run.isRightToLeft ? parts.reverse() : parts).flat();
  });
}

function runsOfIsolate(isolate: string, at: number): BidiRun[] {
  const inside = isolate.replace(/[\u2066-\u2069]/g, '\u2060');
  const isRightToLeft = isolate[0] === '\u2068' ? readsFromRight(inside) : isolate[0] === '\u2067';
  return bidiRuns(inside, isRightToLeft).map((run) => ({
    ...run,
    start: at + run.start,
    end: at + run.end,
  }));
}

function orderRuns(line: string, isRightToLeft: boolean): BidiRun[] {
  const own = isRightToLeft ? 'R' : 'L';
  const kinds = resolveNeutrals(
    resolveBrackets(line, resolveNumbers(kindsOf(line), own), own),
    own,
  );
  // A run's level is how deep it is nested: odd ones read from the right.
  let runs = Array.from(kinds.matchAll(/L+|R+|[ea]+/g), ({ 0: run, index }) => ({
    start: index,
    end: index + run.length,
    isRightToLeft: run[0] === 'R',
    level: run[0] === 'R' ? 1 : run[0] === 'L' && !isRightToLeft ? 0 : 2,
  }));
  for (const level of [2, 1]) runs = reverseStretches(runs, (run) => run.level >= level);
  return runs;
}

/** The letter that stands for `letter` in a right-to-left run: ')' for '('. */
export function mirrored(letter: string): string {
  const index = MIRRORED.indexOf(letter);
  return index < 0 ? letter : MIRRORED[index ^ 1]!;
}

/** One kind for each UTF-16 unit, as a string, so that the rules can be patterns. */
function kindsOf(line: string): string {
  let kinds = '';
  let kind: Kind = 'n';
  for (const letter of line) {
    // An accent goes with its letter.
    if (!/\p{M}/u.test(letter)) kind = KINDS.find(([pattern]) => pattern.test(letter))?.[1] ?? 'n';
    kinds += kind.repeat(letter.length);
  }
  return kinds;
}

/** Joins "1,500%" into one number, which is a plain word if it follows a left-to-right letter. */
function resolveNumbers(kinds: string, own: string): string {
  return (own + kinds)
    .replace(/A[^LRA]*/g, (stretch) => stretch.replaceAll('e', 'a').replace('A', 'R'))
    .replace(/(?<=e)[+,](?=e)/g, 'e')
    .replace(/(?<=a),(?=a)/g, 'a')
    .replace(/[%e]+/g, (number) => (number.includes('e') ? 'e'.repeat(number.length) : number))
    .replace(/[+,%]/g, 'n')
    .replace(/L[^LR]*/g, (stretch) => stretch.replaceAll('e', 'L'))
    .slice(1);
}

/** Gives both brackets of a pair one direction, from what they hold and what comes before. */
function resolveBrackets(line: string, kinds: string, own: string): string {
  const sides = [...kinds.replace(/[ea]/g, 'R')];
  const resolved = [...kinds];
  const open: number[] = [];
  const pairs: [number, number][] = [];
  for (let i = 0; i < line.length; i++) {
    const closer = CLOSERS.indexOf(line[i]!);
    if (OPENERS.includes(line[i]!) && open.length < MAX_OPEN_BRACKETS) open.push(i);
    const depth = closer < 0 ? -1 : open.findLastIndex((at) => line[at] === OPENERS[closer]);
    if (depth >= 0) pairs.push([open.splice(depth)[0]!, i]);
  }
  for (const [from, to] of pairs.sort((a, b) => a[0] - b[0])) {
    const inside = sides.slice(from, to);
    if (inside.every((side) => side === 'n')) continue;
    let before = from;
    while (sides[before] === 'n') before--;
    const side = inside.includes(own) ? own : (sides[before] ?? own);
    resolved[from] = resolved[to] = sides[from] = sides[to] = side;
  }
  return resolved.join('');
}

/** Spaces and punctuation go with their neighbors where those agree, and else with the line. */
function resolveNeutrals(kinds: string, own: string): string {
  const sideAt = (index: number): string => ((kinds[index] ?? own) === 'L' ? 'L' : 'R');
  return kinds.replace(/n+/g, ({ length }, index: number) => {
    const before = sideAt(index - 1);
    return (before === sideAt(index + length) ? before : own).repeat(length);
  });
}

function reverseStretches<T>(items: readonly T[], belongs: (item: T) => boolean): T[] {
  const result: T[] = [];
  let stretchStart = 0;
  for (const item of items) {
    if (belongs(item)) result.splice(stretchStart, 0, item);
    else stretchStart = result.push(item);
  }
  return result;
}

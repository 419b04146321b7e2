// Breaks lines much as a browser does. The platform can find words and letters, but has no API for
// lines, so the common part of Unicode's line breaking rules is written out here.

import { askOutside, type Engine } from '../core/index.js';

const SOFT_HYPHEN = '\u00ad';
/** Letters that need no space for a line to break beside them: CJK, full-width forms and emoji. */
const WIDE = '\\u2e80-\\u9fff\\uac00-\\ud7a3\\uff00-\\uff9f\\u{1f300}-\\u{3ffff}';
const EM_DASH = '\\u2014';
/** What else a line may end with: a tab, ?, Tibetan's dot, zero-width space, dash or ellipsis. */
const BREAKS_AFTER = '\\t?\\u0f0b\\u200b\\u2010\\u2013\\u2014\\u2026';
/** Opening brackets and quotes, currency signs, no-break spaces and joiners. */
const NEVER_LAST = '\\p{Ps}\\p{Pi}\\p{Sc}"\'\\u00a0\\u202f\\u2060\\u200d';
/** All other punctuation, accents and modifiers, spaces, and 々ゝゞヽヾ, which repeat a letter. */
const NEVER_FIRST =
  '\\p{Pe}\\p{Pf}\\p{Po}\\p{Pd}\\p{M}\\p{Sk}\\p{Cf}\\s\\u3005\\u309d\\u309e\\u30fd\\u30fe';
/** Thai, Lao, Myanmar and Khmer, in which only a dictionary knows where a word ends. */
const UNSPACED = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]+/g;

/** A place inside a word where a line may break. A hyphen that starts a word is a minus sign. */
const BREAK = /* @__PURE__ */ (() =>
  new RegExp(
    `\n|(?<![${NEVER_LAST}])(?:(?<!${EM_DASH})(?=${EM_DASH})|(?![${NEVER_FIRST}])(?:(?<=[${WIDE}${BREAKS_AFTER}]|.[-${SOFT_HYPHEN}])|(?=[${WIDE}])))`,
    'u',
  ))();

/** Cuts `text` into words, or by default into letters as a reader counts them: an emoji is one. */
export function segment(text: string, granularity?: 'word'): string[] {
  const segmenter = new Intl.Segmenter('en', { granularity });
  const parts: string[] = [];
  // Some engines copy the whole input for each part, so it goes in by slices. The last parts of a
  // slice may be cut short, and go in again with the next.
  for (let at = 0; at < text.length; at += 256) {
    const slice = parts.splice(-3).join('') + text.slice(at, at + 256);
    for (const part of segmenter.segment(slice)) parts.push(part.segment);
  }
  return parts;
}

/** How a line that breaks after `text` reads. Its length stays, so offsets into it still hold. */
export function hyphenate(text: string): string {
  return text.endsWith(SOFT_HYPHEN) ? `${text.slice(0, -1)}-` : text;
}

/** The part of `text` that needs room. Spaces hang over the end of a line, but no-break ones do not. */
function mustFit(text: string): string {
  return /[\u00a0\u202f\u00ad]$/.test(text) ? hyphenate(text) : text.trimEnd();
}

/**
 * Cuts a paragraph into lines that fit `width`. Each keeps the spaces at its end, which need not fit.
 *
 * @param measure - Gives the width of `line`, which begins at offset `start` of the paragraph.
 * @param engine - Its recording keeps where words end, since each browser has its own dictionary.
 */
export function wrapParagraph(
  paragraph: string,
  width: number,
  measure: (line: string, start: number) => number,
  engine: Engine | null,
): string[] {
  const lines: string[] = [];
  let line = '';
  let start = 0;
  const fits = (piece: string): boolean => measure(mustFit(line + piece), start) <= width;
  const markWords = (run: string): string =>
    askOutside(engine, 'words', run, () => segment(run, 'word').join('\n'));
  const makeRoom = (piece: string): void => {
    if (!line || fits(piece)) return;
    lines.push(line);
    start += line.length;
    line = '';
  };

  for (const word of paragraph.match(/[^ ]+ *| +/g) ?? []) {
    // Most words fit whole, and are measured only once.
    if (fits(word)) {
      line += word;
      continue;
    }
    for (const piece of word.replace(UNSPACED, markWords).split(BREAK)) {
      makeRoom(piece);
      // What is too long even for a line of its own breaks between any two letters.
      if (line || fits(piece)) line += piece;
      else {
        const letters = segment(piece);
        // A hyphen gets no line to itself.
        if (piece.endsWith(SOFT_HYPHEN)) letters.push(letters.splice(-2).join(''));
        for (const letter of letters) {
          if (mustFit(letter)) makeRoom(letter);
          line += letter;
        }
      }
    }
  }
  return [...lines, line];
}

// An Arabic letter takes its shape from its neighbors. Where a tag cuts a word, a zero-width joiner
// stands in for the neighbor that is drawn apart.

/** The right-to-left marks keep a joiner with its letter when it is measured as left-to-right text. */
const JOINER_BEFORE = '\u200f\u200d';
const JOINER_AFTER = '\u200d\u200f';
/** The letters that join the one before them, and those of them that do not join the next. */
const JOINS = '[\u0620\u0622-\u064a\u066e\u066f\u0671-\u06d3\u06d5\u06ee\u06ef\u0750-\u077f]';
const ENDS_JOIN =
  '[\u0622-\u0625\u0627\u0629\u062f-\u0632\u0648\u0671-\u0677\u0688-\u0699\u06c0\u06c3-\u06cb\u06cd\u06cf\u06d2-\u06d5\u06ee\u06ef]';
const JOIN = /* @__PURE__ */ (() =>
  new RegExp(`(?=${JOINS})(?<=(?!${ENDS_JOIN})${JOINS}\\p{M}*)`, 'uy'))();

/** A part of `line`, whose first and last letters keep the shapes that they have in the whole. */
export function sliceJoined(line: string, start: number, end: number): string {
  const before = joinsAt(line, start) ? JOINER_BEFORE : '';
  return before + line.slice(start, end) + (joinsAt(line, end) ? JOINER_AFTER : '');
}

function joinsAt(line: string, index: number): boolean {
  JOIN.lastIndex = index;
  return index > 0 && index < line.length && JOIN.test(line);
}

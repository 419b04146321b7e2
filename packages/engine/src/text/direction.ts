/** Which way a text reads. 'auto' follows its first letter. */
export type TextDirection = 'auto' | 'ltr' | 'rtl';

/** Hebrew, Arabic and their neighbors, or the right-to-left mark, before any other letter. */
const STARTS_FROM_RIGHT = /^[^\p{L}\u200e]*[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f]/u;

/** A stretch that has its own direction, as translation tools mark a value. Nested ones are not told apart. */
export const ISOLATE = /([\u2066-\u2068][^\u2069]*\u2069?)/g;

export function isRightToLeft(text: string, direction?: TextDirection): boolean {
  if (direction === 'ltr' || direction === 'rtl') return direction === 'rtl';
  return STARTS_FROM_RIGHT.test(text.replace(ISOLATE, ''));
}

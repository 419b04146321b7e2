/** Which way a text reads. 'auto' follows its first letter. */
export type TextDirection = 'auto' | 'ltr' | 'rtl';

/** Hebrew, Arabic and their neighbors, or the right-to-left mark, before any other letter. */
const STARTS_FROM_RIGHT = /^[^\p{L}\u200e]*[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f]/u;

export function isRightToLeft(text: string, direction?: TextDirection): boolean {
  return direction === 'rtl' || (direction !== 'ltr' && STARTS_FROM_RIGHT.test(text));
}

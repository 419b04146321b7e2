// Scores and damage change all the time, and each new string would be drawn and uploaded. But digits
// do not join as letters do, so a number can be put together from ten stamps.

import type { Surface } from '../../core/graphics/seams.js';

const ZERO = 48;

export function isDigits(text: string): boolean {
  for (let i = 0; i < text.length; i++) {
    const digit = text.charCodeAt(i) - ZERO;
    if (digit < 0 || digit > 9) return false;
  }
  return true;
}

/** How far the digit at `index` starts from the one before. `known` keeps what has been measured. */
export function spacingAt(
  digits: string,
  index: number,
  font: string,
  known: number[],
  ruler: Pick<Surface, 'measureText'>,
): number {
  const pair = (digits.charCodeAt(index - 1) - ZERO) * 10 + digits.charCodeAt(index) - ZERO;
  // As a pair, since the font may kern it.
  return (known[pair] ??=
    ruler.measureText(digits.slice(index - 1, index + 1), font) -
    ruler.measureText(digits[index]!, font));
}

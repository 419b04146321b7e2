import { describe } from '../../core/support/check.js';
import { colorNames } from '../../core/support/color-names.js';
import { likelyName, suggest } from './likely-name.js';

const HEX = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/;
const FUNCTION = /^(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color(-mix)?|light-dark)\(/;

/** What is wrong with a color, if anything, as the rest of a sentence about it. */
export function colorProblem(color: unknown): string | undefined {
  // Null is none, and a canvas takes a gradient or a pattern.
  if (typeof color === 'object' || color === undefined || color === '') return undefined;
  const problem = `is ${describe(color)}, which is not a CSS color.`;
  if (typeof color === 'number') return problem + suggest(toHex(color));
  const text = String(color).trim().toLowerCase();
  const names = [...colorNames(), 'currentcolor'];
  if (text.includes('var(')) return `${problem} A canvas cannot read CSS variables.`;
  if (HEX.test(text) || names.includes(text)) return undefined;
  if (text.startsWith('#')) return `${problem} After # come 3, 4, 6 or 8 digits of 0-9 and a-f.`;
  const isWhole = FUNCTION.test(text) && !/nan|undefined/.test(text);
  if (globalThis.CSS?.supports?.('color', text) ?? isWhole) return undefined;
  const asHex = `#${text.replace(/^0x/, '')}`;
  return problem + suggest(HEX.test(asHex) ? asHex : likelyName(text, names));
}

function toHex(color: number): string | undefined {
  const hex = `#${color.toString(16).padStart(6, '0')}`;
  return HEX.test(hex) ? hex : undefined;
}

import { describe } from '../../core/support/check.js';
import { likelyName, suggest } from './likely-name.js';

// prettier-ignore
const STYLES = [
  'normal', 'italic', 'oblique', 'small-caps', 'bold', 'bolder', 'lighter',
  'ultra-condensed', 'extra-condensed', 'condensed', 'semi-condensed',
  'semi-expanded', 'expanded', 'extra-expanded', 'ultra-expanded',
];
const GENERIC_FAMILIES = ['serif', 'sans-serif', 'monospace', 'cursive', 'fantasy', 'system-ui'];
const PARTS = /^(.*?)(?:^|\s)[\d.]+(?:px|pt|r?em|%)(?:\s*\/\s*\S+)?\s+(\S.*)$/;

/** What is wrong with a font, if anything, as the rest of a sentence about it. */
export function fontProblem(font: unknown): string | undefined {
  const start = `is ${describe(font)}, which`;
  const [, styles = '', families] = PARTS.exec(String(font).trim()) ?? [];
  if (!families) return `${start} is not a size and then a family, as in "bold 16px serif".`;

  const isStyle = (word: string): boolean => STYLES.includes(word) || /^-?[\d.]+(deg)?$/.test(word);
  const strange = styles
    .toLowerCase()
    .match(/\S+/g)
    ?.find((word) => !isStyle(word));
  if (strange) return `${start} has no style "${strange}".${suggest(likelyName(strange, STYLES))}`;

  // Any name may be a font of the player's system, so only a near miss of a known one is a slip.
  const faces = Array.from(globalThis.document?.fonts ?? [], ({ family }) => unquote(family));
  for (const family of families.split(',').map(unquote)) {
    const known = likelyName(family, [...faces, ...GENERIC_FAMILIES]);
    if (known && known.toLowerCase() !== family.toLowerCase()) {
      return `${start} names no loaded font.${suggest(known)}`;
    }
  }
  return undefined;
}

function unquote(family: string): string {
  return family.trim().replace(/^["']|["']$/g, '');
}

/** The width in pixels of one line of `text` in a CSS `font`. */
export type TextMeasurer = (text: string, font: string) => number;

/** The size in a CSS font such as "bold 16px serif", or NaN if it gives none in pixels. */
export function fontSize(font: string): number {
  return Number(/([\d.]+)px/.exec(font)?.[1]);
}

/** A rough width that is the same everywhere, for when there is no canvas to ask. */
export function estimateText(text: string, font: string): number {
  return [...text].length * fontSize(font) * 0.5625;
}

/** What leads up to a family, and an unquoted name with punctuation or a word that a digit begins. */
const BARE_FAMILY = /(px\S* +|, *)([^,'"/]*(?:(?<![\w-])\d|[.+!&])[^,'"]*)/g;

/**
 * Quotes each family that CSS refuses bare, such as Press Start 2P. A canvas would ignore the whole
 * font without a word.
 */
export function quoteFamilies(font: string): string {
  return font.replace(BARE_FAMILY, '$1"$2"');
}

/**
 * A font that no game uses. WebKit goes on with a stand-in for a font that has since been loaded,
 * until the context has been given another.
 */
export const OTHER_FONT = '1px a';

import { installFont } from '#platform';
import { check } from '../../core/support/check.js';
import { loadFile, type LoadOptions } from './load-file.js';

/** Also takes the descriptors of a CSS `@font-face`, such as `weight` and `style`. */
export interface FontOptions extends LoadOptions, FontFaceDescriptors {
  /** The name that text will ask for the font by. */
  family: string;
}

/**
 * Loads a WOFF2, WOFF, OpenType or TrueType font and adds it to the page, so the very next text is
 * measured and drawn with it.
 *
 * @returns The family name.
 */
export async function loadFont(url: string | URL, options: FontOptions): Promise<string> {
  const { family, signal, ...descriptors } = { ...options };
  check(family && typeof family === 'string', 'The `family` option', 'a name for the font', family);
  await loadFile(url, options, (blob) => installFont(blob, family, descriptors, signal));
  return family;
}

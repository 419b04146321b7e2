// Exporters write an image's name as it was on the day of the export. By the time that a game has
// the files, they have often been moved or renamed together.

import { check } from '../../core/support/check.js';
import { loadImage } from './image.js';
import { bareName, loadLinked, warnOf, type LinkedLoadOptions } from './linked-files.js';

/**
 * Loads the image that an atlas or a font at `from` names. Failing that, it looks beside the file
 * for the image's bare name and, if the file has just one page, for its own name with `.png`.
 */
export async function loadPageImage(
  path: unknown,
  from: string,
  options: LinkedLoadOptions | undefined,
  pageCount: number,
): Promise<ImageBitmap> {
  // An inlined file has no name of its own, but `resolve` may still know its image.
  const isInlined = /^(data|blob):/.test(from);
  const twin = pageCount === 1 && !isInlined ? [twinName(from)] : [];
  const name = path || (twin[0] ?? (options?.resolve && 'image.png'));
  check(typeof name === 'string', 'The name of its image', 'a file name', path);
  if (!path) warnOf(from, options, `it names no image, so "${name}" is used.`);
  return loadLinked(name, from, options, loadImage, [bareName(name), ...twin]);
}

/** The name of the PNG that goes with the file at `url`. */
function twinName(url: string): string {
  const escaped = bareName(new URL(url).pathname).replace(/[+&]/g, encodeURIComponent);
  // Unlike `decodeURIComponent`, this never throws.
  const name = new URLSearchParams(`name=${escaped}`).get('name')!;
  return `${name.replace(/\.\w*$/, '')}.png`;
}

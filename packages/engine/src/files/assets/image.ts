import { decodeImage } from '#platform';
import { loadFile, type LoadOptions } from './load-file.js';

/**
 * Loads and decodes an image in any format that the browser knows, SVG included.
 * In Node the result has only a size.
 */
export function loadImage(url: string | URL, options?: LoadOptions): Promise<ImageBitmap> {
  return loadFile(url, options, decodeImage);
}

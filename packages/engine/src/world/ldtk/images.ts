import type { LinkedLoadOptions } from '../../files/assets/index.js';
import { bareName, loadArt, loadLinked } from '../../files/assets/seams.js';
import type { Picture } from '../../core/graphics/index.js';
import type { Project } from './definitions.js';

/** Loads a tileset's image or a background. The project keeps it for its other levels. */
export async function loadProjectImage(
  path: string,
  { url, images }: Project,
  options: LinkedLoadOptions,
): Promise<ImageBitmap> {
  const image =
    images.get(path) ?? (await loadLinked(path, url, options, loadArt, [bareName(path)]));
  // Another level may have been loading it at the same time.
  if (!images.has(path)) images.set(path, image);
  return images.get(path)!;
}

/** For tiles that have no art. In Node a picture has only a size. */
export function blankPicture(): Picture {
  const size = { width: 1, height: 1 };
  return globalThis.OffscreenCanvas ? new OffscreenCanvas(1, 1) : (size as Picture);
}

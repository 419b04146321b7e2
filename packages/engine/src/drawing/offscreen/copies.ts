import type { Frame, Renderer } from '../../core/graphics/index.js';
import { heightOf, isWholeFrame, widthOf, type PictureCache } from '../../core/graphics/seams.js';
import { Recent } from './recent.js';
import { targetCanvases } from './target.js';

/** 32 MiB of pictures. */
const MAX_PIXELS = 8 * 1024 * 1024;
/** A small picture counts as this many pixels, which bounds the number of pictures too. */
const MIN_PIXELS = 1024;

interface Kept {
  readonly copy: Frame;
  readonly version: unknown;
}

/** Changed copies of frames, such as tinted ones. `recipe` names the change. */
class Copies {
  readonly #recent = new Recent<Kept>(MAX_PIXELS, ({ copy }) =>
    (copy.image as ImageBitmap).close(),
  );
  readonly #pictures: PictureCache;

  constructor(pictures: PictureCache) {
    this.#pictures = pictures;
  }

  /** None if the original's picture may have changed since. */
  get(original: Frame, recipe: string): Frame | undefined {
    const kept = this.#recent.get(identify(original), recipe);
    return kept?.version === this.#pictures.versionOf(original.image) ? kept?.copy : undefined;
  }

  /** Takes `copy` over, and returns it. */
  add(original: Frame, recipe: string, copy: Frame): Frame {
    const pixels = Math.max(MIN_PIXELS, copy.image.width * copy.image.height);
    const version = this.#pictures.versionOf(original.image);
    return this.#recent.add(identify(original), recipe, { copy, version }, pixels).copy;
  }
}

/** The renderer's own, which it drops when its context is restored. */
export function copiesOf(renderer: Renderer): Copies {
  const { pictures } = renderer;
  return pictures.get(pictures, createCopies);
}

function createCopies(pictures: PictureCache): Copies {
  return new Copies(pictures);
}

/** Each sprite of a whole picture has a frame of its own, but they share their copies. */
function identify(frame: Frame): object {
  const { image, width, height } = frame;
  const isWhole = isWholeFrame(frame) && width === widthOf(image) && height === heightOf(image);
  return isWhole && !targetCanvases.has(image) ? image : frame;
}

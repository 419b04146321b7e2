import type { Frame, Renderer } from '../../core/graphics/index.js';
import { heightOf, isWholeFrame, widthOf } from '../../core/graphics/seams.js';
import { Recent } from './recent.js';

/** 32 MiB of pictures. */
const MAX_PIXELS = 8 * 1024 * 1024;
/** A small picture counts as this many pixels, which bounds the number of pictures too. */
const MIN_PIXELS = 1024;

/** Changed copies of frames, such as tinted ones. `recipe` names the change. */
class Copies {
  readonly #recent = new Recent<Frame>(MAX_PIXELS, ({ image }) => (image as ImageBitmap).close());

  get(original: Frame, recipe: string): Frame | undefined {
    return this.#recent.get(identify(original), recipe);
  }

  /** Takes `copy` over, and returns it. */
  add(original: Frame, recipe: string, copy: Frame): Frame {
    const pixels = Math.max(MIN_PIXELS, copy.image.width * copy.image.height);
    return this.#recent.add(identify(original), recipe, copy, pixels);
  }
}

/** The renderer's own, which it drops when its context is restored. */
export function copiesOf(renderer: Renderer): Copies {
  return renderer.pictures.get(Copies, createCopies);
}

function createCopies(): Copies {
  return new Copies();
}

/** Each sprite of a whole picture has a frame of its own, but unless that can change they share. */
function identify(frame: Frame): object {
  const { image, width, height } = frame;
  const isWhole = isWholeFrame(frame) && width === widthOf(image) && height === heightOf(image);
  return isWhole && !('getContext' in image) ? image : frame;
}

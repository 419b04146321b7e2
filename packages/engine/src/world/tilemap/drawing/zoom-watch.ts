import type { Matrix } from '../../../core/index.js';

/** A scale that changes by more than this factor in one frame has jumped. */
const MAX_GLIDE = 1.25;
/** On a fast display, a zoom that changes in each step rests for some frames between two. */
const MAX_REST = 3;

/** Tells a zoom that glides over many frames from one that jumps or rests. */
export class ZoomWatch {
  #scale = NaN;
  #changes = 0;
  #restingFrames = 0;

  /** Call it once a frame, with the space that is drawn in. */
  isGliding({ a: scale }: Matrix): boolean {
    const factor = scale / this.#scale;
    this.#scale = scale;
    this.#restingFrames = factor === 1 ? this.#restingFrames + 1 : 0;
    const isSmall = factor < MAX_GLIDE && factor > 1 / MAX_GLIDE;
    if (!isSmall || this.#restingFrames > MAX_REST) this.#changes = 0;
    else if (factor !== 1) this.#changes++;
    return this.#changes > 1;
  }
}

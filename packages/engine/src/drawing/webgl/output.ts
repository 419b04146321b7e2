import { boundsOf } from '../../core/graphics/seams.js';
import type { Matrix } from '../../core/index.js';
import type { Texture } from './texture.js';

/** A turned clip inside this many others cuts only along its upright bounds. */
export const MAX_TURNED_CLIPS = 8;
const MATRIX_LENGTH = 6;

/** Where a batch lands: the screen or a texture, and the clips that are in force there. */
export class Output {
  width = 0;
  height = 0;
  /** None for the screen. */
  texture: Texture | undefined;
  /** True for a screen that has no alpha. */
  readonly isOpaque: boolean;
  /** The left, top, right and bottom that the clips leave, in whole pixels. */
  readonly scissor = new Int32Array(4);
  /** For each turned clip, the map from the bitmap to its unit square. */
  readonly turnedClips = new Float32Array(MAX_TURNED_CLIPS * MATRIX_LENGTH);
  turnedCount = 0;

  /** For each clip, the scissor and the count from before it. */
  readonly #saved: number[] = [];
  #savedLength = 0;

  constructor(isOpaque: boolean) {
    this.isOpaque = isOpaque;
  }

  reset(width: number, height: number): void {
    this.width = width;
    this.height = height;
    this.scissor[0] = this.scissor[1] = 0;
    this.scissor[2] = width;
    this.scissor[3] = height;
    this.turnedCount = 0;
    this.#savedLength = 0;
  }

  /** This may change `quad`. */
  clip(quad: Matrix): void {
    const { scissor, turnedClips } = this;
    for (let i = 0; i < scissor.length; i++) this.#saved[this.#savedLength++] = scissor[i]!;
    this.#saved[this.#savedLength++] = this.turnedCount;

    const area = boundsOf(quad);
    scissor[0] = Math.max(scissor[0]!, Math.floor(area.x));
    scissor[1] = Math.max(scissor[1]!, Math.floor(area.y));
    scissor[2] = Math.max(scissor[0], Math.min(scissor[2]!, Math.ceil(area.x + area.width)));
    scissor[3] = Math.max(scissor[1], Math.min(scissor[3]!, Math.ceil(area.y + area.height)));
    if (!(quad.b || quad.c) || this.turnedCount === MAX_TURNED_CLIPS) return;

    const { a, b, c, d, e, f } = quad.invert();
    turnedClips.set([a, b, c, d, e, f], this.turnedCount++ * MATRIX_LENGTH);
  }

  unclip(): void {
    this.turnedCount = this.#saved[--this.#savedLength]!;
    for (let i = 3; i >= 0; i--) this.scissor[i] = this.#saved[--this.#savedLength]!;
  }
}

// How a quad lies in the buffer that goes to the GPU, in words of 32 bits:
//
//   0-1   its top side on the bitmap      8-11  the rectangle that it shows, in texels
//   2-3   its left side                   12    a color to multiply by, then a byte for the slot
//   4-5   the corner between them         13    a color to lay over it, then how much of that
//   6, 7  its alpha; its color's gain
//
// A material's numbers follow.

import type { Rect } from '../../core/geometry/index.js';
import type { Shade } from '../tint/seams.js';
import { TEXTURE_SLOTS } from './program.js';

export const WORDS = 14;

/** The slots past those of textures say what else a quad is. This one is a plain color. */
export const FILL = TEXTURE_SLOTS;
/** A plain color that leaves out its fourth corner. */
export const TRIANGLE = FILL + 1;
/** A material works it out for each pixel, edges included. It reaches half a pixel further. */
export const SHAPE = FILL + 2;
/** The bits of the slot's byte that hold the slot. The others are flags. */
export const SLOT_BITS = 31;
/** Its edges are smoothed. The vertex shader sets this. */
export const IS_SOFT = 32;
/** Neighboring texels are mixed. */
export const IS_SMOOTH = 128;

/** Writes what the quad at `at` shows: its words from 7 on. `slot` has its flags. */
export function writeLook(
  floats: Float32Array,
  integers: Int32Array,
  at: number,
  slot: number,
  source: Readonly<Rect>,
  shade: Shade,
): void {
  floats[at + 7] = shade.gain;
  floats[at + 8] = source.x;
  floats[at + 9] = source.y;
  floats[at + 10] = source.width;
  floats[at + 11] = source.height;
  integers[at + 12] = shade.color | (slot << 24);
  integers[at + 13] = shade.cover;
}

// How a quad lies in the buffer that goes to the GPU, in words of 32 bits:
//
//   0-1   its top side on the bitmap      8-11  the rectangle that it shows, in texels
//   2-3   its left side                   12    a color to multiply by, then a byte for the slot
//   4-5   the corner between them         13    a color to lay over it, then how much of that
//   6, 7  its alpha; its color's gain
//
// A material's numbers follow.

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

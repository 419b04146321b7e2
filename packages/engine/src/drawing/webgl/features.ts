// What a pixel costs depends most on how many numbers the vertex shader hands to it. So the ordinary
// program hands over a `uv`, a color and a texture's slot, and all else is a feature that a draw
// call has only if one of its quads needs it. Each mix of features is a program of its own.

import { FILL, IS_SMOOTH, SHAPE, SLOT_BITS } from './quad-words.js';
import type { Texture } from './texture.js';

/** Bits. The shaders know each by the same name. */
export const FEATURES = {
  /** Smooths the edges of turned quads. */
  SOFT_EDGES: 1,
  /** Keeps reads inside a frame, where they could reach its neighbors on the sheet. */
  FRAMES: 2,
  /** Averages the texels that fall in one pixel. */
  SHRINKING: 4,
  /** A tint that brightens, or lays a color on top. */
  COVERS: 8,
  SHAPES: 16,
  TURNED_CLIPS: 32,
  /** For a blend mode that also changes the pixels outside the quad. */
  UNBOUNDED: 64,
  SWARM: 128,
} as const;

/** Mixing four texels skips none, until more than this many lie across a pixel. */
export const MAX_PLAIN_SHRINK = 2;
/** Past this many pixels to a texel, rounding alone could reach the next texel. */
const MAX_PLAIN_STRETCH = 256;

/** Quads' words, as both kinds of number, and the textures that they name. */
export interface Looks {
  readonly floats: Float32Array;
  readonly integers: Int32Array;
  readonly slots: readonly (Texture | undefined)[];
}

/**
 * The features for the quad that is placed by `quads` from `at` on, and looks as `looks` says from
 * `look` on. If it shrinks its texture, it asks that for mipmaps.
 */
export function featuresOf(quads: Float32Array, at: number, looks: Looks, look: number): number {
  const { floats, integers } = looks;
  const flags = integers[look + 12]! >>> 24;
  const slot = flags & SLOT_BITS;
  if (slot === SHAPE) return FEATURES.SHAPES | FEATURES.FRAMES;

  const topX = quads[at]!;
  const topY = quads[at + 1]!;
  const sideX = quads[at + 2]!;
  const sideY = quads[at + 3]!;
  const isSlanted = topX * topY !== 0 || sideX * sideY !== 0;
  let features = isSlanted && slot <= FILL ? FEATURES.SOFT_EDGES : 0;
  if (floats[look + 7]! > 1 || integers[look + 13]) features |= FEATURES.COVERS;
  if (slot >= FILL) return features;

  // Lengths are compared as squares, which saves two roots.
  const pixelsAcross = topX * topX + topY * topY;
  const pixelsDown = sideX * sideX + sideY * sideY;
  const width = floats[look + 10]!;
  const height = floats[look + 11]!;
  const texelsAcross = width * width;
  const texelsDown = height * height;
  if (pixelsAcross === texelsAcross && pixelsDown === texelsDown && !isSlanted) return features;

  const texture = looks.slots[slot]!;
  const isSmooth = flags >= IS_SMOOTH;
  const shrink = MAX_PLAIN_SHRINK * MAX_PLAIN_SHRINK;
  const isShrunk = texelsAcross > pixelsAcross * shrink || texelsDown > pixelsDown * shrink;
  if (isShrunk && isSmooth && texture.takesMipmaps) {
    texture.needsMipmaps = true;
    return features | FEATURES.SHRINKING | FEATURES.FRAMES;
  }
  const stretch = isSmooth ? 1 : MAX_PLAIN_STRETCH * MAX_PLAIN_STRETCH;
  const readsPastEdge =
    isSlanted || pixelsAcross > texelsAcross * stretch || pixelsDown > texelsDown * stretch;
  const isOnSheet = width < texture.width || height < texture.height;
  return readsPastEdge && isOnSheet ? features | FEATURES.FRAMES : features;
}

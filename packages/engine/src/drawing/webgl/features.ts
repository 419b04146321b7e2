// What a pixel costs depends most on how many numbers the vertex shader hands to it. So the ordinary
// program hands over a `uv`, a color and a texture's slot, and all else is a feature that a draw
// call has only if one of its quads needs it. Each mix of features is a program of its own.

import type { Size } from '../../core/geometry/index.js';
import type { Matrix } from '../../core/index.js';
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
  TURNED_CLIPS: 16,
  /** For a blend mode that also changes the pixels outside the quad. */
  UNBOUNDED: 32,
} as const;

/** Mixing four texels skips none, until more than this many lie across a pixel. */
export const MAX_PLAIN_SHRINK = 2;
/** Past this many pixels to a texel, rounding alone could reach the next texel. */
const MAX_PLAIN_STRETCH = 256;

/**
 * The features for a quad that shows `source` of a texture, or else a plain color. If it shrinks the
 * texture, it asks that for mipmaps.
 */
export function featuresOf(
  { a, b, c, d }: Matrix,
  texture: Texture | undefined,
  source: Readonly<Size>,
): number {
  const isSlanted = a * b !== 0 || c * d !== 0;
  const features = isSlanted ? FEATURES.SOFT_EDGES : 0;
  const { width, height } = source;
  if (!texture || (a === width && d === height && !isSlanted)) return features;

  // Lengths are compared as squares, which saves two roots.
  const pixelsAcross = a * a + b * b;
  const pixelsDown = c * c + d * d;
  const texelsAcross = width * width;
  const texelsDown = height * height;
  const { isSmooth } = texture;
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

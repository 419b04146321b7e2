// Reads from an image file's header the size that a browser would decode it to.

import { imageMeta, type ImageMeta } from 'image-meta';
import type { Size } from '../../../core/geometry/index.js';

/** The library also reads formats that browsers do not show, and a test must not pass with those. */
const RASTER_TYPES = ['png', 'jpg', 'gif', 'webp', 'avif', 'bmp', 'ico'];
const NOT_AN_IMAGE =
  'it is not a PNG, JPEG, GIF, WebP, AVIF, BMP, ICO or SVG image, or is cut short';
const PIXELS_PER_UNIT: Record<string, number> = {
  px: 1,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
  pt: 96 / 72,
  pc: 16,
  em: 16,
};

export function readImageSize(bytes: Uint8Array): Size {
  const svgTag = findSvgTag(new TextDecoder().decode(bytes));
  const size = svgTag ? svgSize(svgTag) : rasterSize(bytes);
  if (size.width > 0 && size.height > 0) return size;
  throw new Error(`the image measures ${size.width} × ${size.height}`);
}

function rasterSize(bytes: Uint8Array): Size {
  let meta: ImageMeta;
  try {
    meta = imageMeta(bytes);
  } catch {
    throw new Error(NOT_AN_IMAGE);
  }
  const { type = '', width, height, orientation = 1 } = meta;
  if (!RASTER_TYPES.includes(type)) throw new Error(NOT_AN_IMAGE);
  // Browsers turn a photo upright; orientations 5 to 8 swap its sides.
  return type === 'jpg' && orientation >= 5 ? { width: height, height: width } : { width, height };
}

function findSvgTag(text: string): string | undefined {
  if (!/^\s*</.test(text)) return undefined;
  const markup = text.replace(/<!--.*?(-->|$)/gs, '');
  return /<html/i.test(markup) ? undefined : /<svg\b[^>]*>/.exec(markup)?.[0];
}

/**
 * Sizes an SVG as CSS does, which the library does not: what it leaves open comes from its
 * `viewBox` and a 300 × 150 box.
 */
function svgSize(tag: string): Size {
  const attribute = (name: string): string =>
    new RegExp(`\\s${name}\\s*=\\s*["']([^"']*)`).exec(tag)?.[1]?.trim() ?? '';
  const length = (name: string): number | undefined => {
    const [, number, unit] = /^([\d.]+(?:e[+-]?\d+)?)([a-z]*)$/.exec(attribute(name)) ?? [];
    const pixels = Number(number) * (PIXELS_PER_UNIT[unit || 'px'] ?? NaN);
    return Number.isNaN(pixels) ? undefined : pixels;
  };

  const [, , boxWidth, boxHeight] = attribute('viewBox').split(/[\s,]+/);
  const ratio = Number(boxWidth) / Number(boxHeight);
  let width = length('width');
  let height = length('height');
  if (ratio > 0) {
    width ??= height === undefined ? Math.min(300, 150 * ratio) : height * ratio;
    height ??= width / ratio;
  }
  return { width: Math.round(width ?? 300), height: Math.round(height ?? 150) };
}

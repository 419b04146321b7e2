// Reads from an image file's header the size that a browser would decode it to.

import type { Size } from '../../../core/geometry/index.js';

const LITTLE_ENDIAN = true;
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
  let size: Size;
  try {
    size = readHeader(bytes);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new Error('the image is cut short', { cause: error });
  }
  if (size.width > 0 && size.height > 0) return size;
  throw new Error(`the image measures ${size.width} × ${size.height}`);
}

function readHeader(bytes: Uint8Array): Size {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (hasTag(view, 0, '\x89PNG')) return { width: view.getUint32(16), height: view.getUint32(20) };
  if (hasTag(view, 0, '\xff\xd8')) return jpegSize(view);
  if (hasTag(view, 0, 'RIFF') && hasTag(view, 8, 'WEBP')) return webpSize(view);
  if (hasTag(view, 0, 'GIF8')) return shortPair(view, 6);
  if (hasTag(view, 0, 'BM')) return bmpSize(view);

  const text = new TextDecoder().decode(bytes).replace(/<!--.*?(-->|$)/gs, '');
  const svgTag = /^\s*</.test(text) && !/<html/i.test(text) && /<svg\b[^>]*>/.exec(text);
  if (svgTag) return svgSize(svgTag[0]);
  throw new Error('it is not a PNG, JPEG, GIF, WebP, BMP or SVG image');
}

function hasTag(view: DataView, offset: number, tag: string): boolean {
  return (
    offset + tag.length <= view.byteLength &&
    [...tag].every((letter, index) => view.getUint8(offset + index) === letter.charCodeAt(0))
  );
}

function shortPair(view: DataView, offset: number, mask = 0xffff): Size {
  return {
    width: view.getUint16(offset, LITTLE_ENDIAN) & mask,
    height: view.getUint16(offset + 2, LITTLE_ENDIAN) & mask,
  };
}

function bmpSize(view: DataView): Size {
  const hasOldHeader = view.getUint32(14, LITTLE_ENDIAN) === 12;
  if (hasOldHeader) return shortPair(view, 18);
  // A negative height means that the rows run from the top down.
  const height = Math.abs(view.getInt32(22, LITTLE_ENDIAN));
  return { width: view.getInt32(18, LITTLE_ENDIAN), height };
}

function webpSize(view: DataView): Size {
  if (hasTag(view, 12, 'VP8 ')) return shortPair(view, 26, 0x3fff);
  if (hasTag(view, 12, 'VP8L')) {
    const bits = view.getUint32(21, LITTLE_ENDIAN);
    return { width: (bits & 0x3fff) + 1, height: ((bits >>> 14) & 0x3fff) + 1 };
  }
  // The extended format, VP8X, holds two 24-bit numbers.
  return {
    width: (view.getUint32(23, LITTLE_ENDIAN) >>> 8) + 1,
    height: (view.getUint32(26, LITTLE_ENDIAN) >>> 8) + 1,
  };
}

function jpegSize(view: DataView): Size {
  let sideways = false;
  for (let offset = 2; ; offset += 2 + view.getUint16(offset + 2)) {
    while (view.getUint8(offset + 1) === 0xff) offset++;
    const marker = view.getUint8(offset + 1);
    if (marker === 0xe1 && hasTag(view, offset + 4, 'Exif')) {
      sideways = isExifSideways(view, offset + 10);
    }
    const startsFrame = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (startsFrame) {
      const rows = view.getUint16(offset + 5);
      const columns = view.getUint16(offset + 7);
      return sideways ? { width: rows, height: columns } : { width: columns, height: rows };
    }
  }
}

/** Browsers turn a photo upright; orientations 5 to 8 swap its sides. */
function isExifSideways(view: DataView, start: number): boolean {
  const orientationTag = 0x112;
  const littleEndian = hasTag(view, start, 'II');
  const directory = start + view.getUint32(start + 4, littleEndian);
  for (let index = 0; index < view.getUint16(directory, littleEndian); index++) {
    const entry = directory + 2 + index * 12;
    if (view.getUint16(entry, littleEndian) === orientationTag) {
      return view.getUint16(entry + 8, littleEndian) >= 5;
    }
  }
  return false;
}

/** Sizes an SVG as CSS does: what it leaves open comes from its `viewBox` and a 300 × 150 box. */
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

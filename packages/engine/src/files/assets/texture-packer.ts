// Reads TexturePacker's JSON, which Aseprite, Free Texture Packer and others write too.

import { clamp } from '../../core/geometry/index.js';
import type { Frame, Picture } from '../../core/graphics/index.js';
import { ON_SHEET } from '../../core/graphics/seams.js';
import { check } from '../../core/support/check.js';

type Fields = Record<string, unknown>;

/** A string, with its colon if it is a key, or else a bracket. */
const JSON_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"(\s*:)?|[{}[\]]/g;

/** One image of an atlas, and the entries that describe its frames. */
export interface Page {
  imagePath: unknown;
  /** By how much the packer scaled the artist's pictures. */
  scale: number;
  entries: [name: string, entry: unknown][];
}

/**
 * The hash and array forms have one page; the multipack form lists several as `textures`. `text` is
 * what `data` was parsed from.
 */
export function readPages(data: unknown, text: string): Page[] {
  const { frames, meta, textures } = fields(data);
  if (Array.isArray(textures)) {
    return textures.map(fields).map((page) => readPage(page.frames, page));
  }
  const page = readPage(frames, fields(meta));
  return [Array.isArray(frames) ? page : { ...page, entries: hashEntries(text) }];
}

/**
 * The entries of the hash form as the file has them. `JSON.parse` alone would move names such as
 * "10" to the front and drop a name that repeats, so each name is first given a number of its own.
 */
function hashEntries(text: string): Page['entries'] {
  let depth = 0;
  let count = 0;
  let isInFrames = false;
  const numbered = text.replace(JSON_TOKEN, (token: string, colon?: string) => {
    if ('{['.includes(token)) depth++;
    else if ('}]'.includes(token)) depth--;
    else if (colon && depth === 1) isInFrames = token.startsWith('"frames"');
    else if (colon && depth === 2 && isInFrames) return `"${count++} ${token.slice(1)}`;
    return token;
  });
  const entries = Object.entries(JSON.parse(numbered).frames);
  return entries.map(([key, entry]) => [key.slice(key.indexOf(' ') + 1), entry]);
}

function readPage(frames: unknown, { image: imagePath, scale: written }: Fields): Page {
  const scale = Number(written ?? 1);
  check(scale > 0 && scale < Infinity, '"scale"', 'a number above 0', written);
  const expected = 'an object or an array, as in TexturePacker JSON';
  check(frames && typeof frames === 'object', '"frames"', expected, frames);
  if (!Array.isArray(frames)) return { imagePath, scale, entries: Object.entries(frames) };

  const entries = frames.map((entry, index): Page['entries'][number] => {
    const { filename } = fields(entry);
    check(typeof filename === 'string', `"frames[${index}].filename"`, 'a string', filename);
    return [filename, entry];
  });
  return { imagePath, scale, entries };
}

export function readFrame(name: string, entry: unknown, image: Picture, scale = 1): Frame {
  const parts = fields(entry);
  const measure = (part: string, key: string, fallback?: number, mayBeNegative = false): number => {
    const value = fields(parts[part])[key] ?? fallback;
    const isValid = Number.isFinite(value) && (mayBeNegative || (value as number) >= 0);
    const expected = mayBeNegative ? 'a number' : 'a number, 0 or more';
    check(isValid, `"${part}.${key}" of frame "${name}"`, expected, value);
    return value as number;
  };

  // `w` and `h` are those of the upright pixels, even when they are stored turned.
  const padding = innerPadding(parts);
  const width = measure('frame', 'w') - padding * 2;
  const height = measure('frame', 'h') - padding * 2;
  const rotated = parts.rotated ?? false;
  check(typeof rotated === 'boolean', `"rotated" of frame "${name}"`, 'true or false', rotated);
  const x = measure('frame', 'x') + padding;
  const y = measure('frame', 'y') + padding;
  const across = rotated ? height : width;
  const down = rotated ? width : height;
  // A packer that scales may round the size of its image, and not those of its frames.
  if (x + across >= image.width + 1 || y + down >= image.height + 1) {
    throw new Error(
      `frame "${name}" reaches outside its ${image.width} × ${image.height} image. ` +
        'Export the image and the JSON again, together.',
    );
  }

  // An untrimmed frame has no offset, whatever its `spriteSourceSize` holds.
  const isWhole = parts.trimmed === false;
  // The export for PixiJS calls it an anchor.
  const pivot = ['pivot', 'anchor'].find((key) => parts[key]);
  return {
    image,
    width: measure('sourceSize', 'w', width) / scale,
    height: measure('sourceSize', 'h', height) / scale,
    source: {
      x,
      y,
      width: clamp(image.width - x, 0, across),
      height: clamp(image.height - y, 0, down),
    },
    trimLeft: isWhole ? 0 : measure('spriteSourceSize', 'x', 0, true) / scale,
    trimTop: isWhole ? 0 : measure('spriteSourceSize', 'y', 0, true) / scale,
    rotated,
    packing: ON_SHEET,
    ...(scale !== 1 && { scale }),
    ...(pivot && {
      pivot: { x: measure(pivot, 'x', 0.5, true), y: measure(pivot, 'y', 0.5, true) },
    }),
  };
}

/** Aseprite, whose frames have a duration, counts its Inner Padding in `frame` and nowhere else. */
function innerPadding({ frame, spriteSourceSize, duration }: Fields): number {
  const excess = (side: string): number =>
    Number(fields(frame)[side]) - Number(fields(spriteSourceSize)[side]);
  const isPadded = duration !== undefined && excess('w') > 0 && excess('w') === excess('h');
  return isPadded && Number(fields(spriteSourceSize).w) > 0 ? excess('w') / 2 : 0;
}

/** Lets any JSON value be read as an object, so that a check can name the missing field. */
function fields(value: unknown): Fields {
  return (value ?? {}) as Fields;
}

import { notState } from '../../core/state/index.js';
import type { Frame } from '../../core/graphics/index.js';
import { unknownName } from '../../core/support/nearest-names.js';
import { uniqueNames } from '../../core/support/unique-names.js';
import { parseJson, readText } from './file-text.js';
import type { LinkedLoadOptions } from './linked-files.js';
import { loadFile } from './load-file.js';
import { loadPageImage } from './page-image.js';
import { starlingToJson } from './starling.js';
import { readFrame, readPages } from './texture-packer.js';

/** Named frames, packed into one image or a few. */
export interface Atlas {
  /** Every frame's name, in the file's order. A second "walk" is named "walk 2". */
  readonly names: readonly string[];
  /** The parsed file, for what a tool adds to the format, such as tags or pivots. */
  readonly data: unknown;
  /** The frame with this name. A wrong name throws and lists the nearest ones. */
  frame(name: string): Frame;
  /** The frames whose names start with `prefix`, in counting order: `walk2` before `walk10`. */
  frames(prefix: string): Frame[];
}

/** A frame, with its name and its entry as the file has them. */
export interface PackedFrame {
  name: string;
  entry: unknown;
  frame: Frame;
}

/**
 * Loads an atlas in TexturePacker's JSON (hash, array or multipack) or Starling's XML, and the
 * images that it names, which are found relative to it.
 */
export function loadAtlas(url: string | URL, options?: LinkedLoadOptions): Promise<Atlas> {
  return loadFile(url, options, async (blob, from) => (await readAtlas(blob, from, options)).atlas);
}

/** Reads the atlas that came from `url`. `packed` is in the order of the file. */
export async function readAtlas(
  blob: Blob,
  url: string,
  options: LinkedLoadOptions | undefined,
): Promise<{ atlas: Atlas; packed: PackedFrame[] }> {
  const text = await readText(blob);
  const data = /^\s*</.test(text) ? await starlingToJson(text) : parseJson(text);
  const pages = readPages(data, text);
  const images = await Promise.all(
    pages.map(({ imagePath }) => loadPageImage(imagePath, url, options, pages.length)),
  );
  const packed = pages.flatMap(({ entries, scale }, page) =>
    entries.map(([name, entry]) => ({
      name,
      entry,
      frame: readFrame(name, entry, images[page]!, scale),
    })),
  );
  return { atlas: createAtlas(packed, data), packed };
}

export function createAtlas(packed: readonly PackedFrame[], data: unknown): Atlas {
  const names = uniqueNames(packed.map(({ name }) => name));
  const byName = new Map(names.map((name, index) => [name, packed[index]!.frame]));
  let sortedNames: string[] | undefined;

  function frame(name: string): Frame {
    const found = byName.get(name);
    if (!found) throw unknownName('frame', name, names);
    return found;
  }

  function frames(prefix: string): Frame[] {
    const matches = namesStartingWith(prefix, (sortedNames ??= names.toSorted()));
    if (!matches.length) throw unknownName('frame', `${prefix}…`, names);
    return matches.sort(inCountingOrder).map(frame);
  }

  return notState({ names, data, frame, frames });
}

/** By binary search, since a game may ask for each of an atlas's thousands of animations. */
function namesStartingWith(prefix: string, sorted: readonly string[]): string[] {
  let start = 0;
  let end = sorted.length;
  while (start < end) {
    const middle = (start + end) >> 1;
    if (sorted[middle]! < prefix) start = middle + 1;
    else end = middle;
  }
  while (sorted[end]?.startsWith(prefix)) end++;
  return sorted.slice(start, end);
}

/** Not `localeCompare`, whose order depends on the player's language. */
function inCountingOrder(a: string, b: string): number {
  const key = (name: string): string => name.replace(/\d+/g, (digits) => digits.padStart(16, '0'));
  return key(a) < key(b) ? -1 : Number(key(a) > key(b));
}

import type { Frame } from '../graphics/index.js';
import { unknownName } from '../support/nearest-names.js';
import { readJson } from './file-text.js';
import { loadImage } from './image.js';
import { loadLinked, type LinkedLoadOptions } from './linked-files.js';
import { loadFile } from './load-file.js';
import { readFrame, readPages } from './texture-packer.js';

/** Named frames, packed into one image or a few. */
export interface Atlas {
  /** Every frame's name, in the file's order. */
  readonly names: readonly string[];
  /** The parsed file, for what a tool adds to the format, such as tags or pivots. */
  readonly data: unknown;
  /** The frame with this name. A wrong name throws and lists the nearest ones. */
  frame(name: string): Frame;
  /** The frames whose names start with `prefix`, in counting order: `walk2` before `walk10`. */
  frames(prefix: string): Frame[];
}

/**
 * Loads a TexturePacker JSON atlas (hash, array or multipack) and the images that it names, which
 * are found relative to it.
 */
export function loadAtlas(url: string | URL, options?: LinkedLoadOptions): Promise<Atlas> {
  return loadFile(url, options, async (blob, atlasUrl) => {
    const data = await readJson(blob);
    const pages = await Promise.all(
      readPages(data).map(async ({ imagePath, entries }) => ({
        image: await loadLinked(imagePath, atlasUrl, options, loadImage),
        entries,
      })),
    );

    const frames = new Map<string, Frame>();
    for (const { image, entries } of pages) {
      for (const [name, entry] of entries) {
        if (frames.has(name)) throw new Error(`two frames are named "${name}"`);
        frames.set(name, readFrame(name, entry, image));
      }
    }
    return createAtlas(frames, data);
  });
}

function createAtlas(byName: ReadonlyMap<string, Frame>, data: unknown): Atlas {
  const names = [...byName.keys()];

  function frame(name: string): Frame {
    const found = byName.get(name);
    if (!found) throw unknownName('frame', name, names);
    return found;
  }

  function frames(prefix: string): Frame[] {
    const matches = names.filter((name) => name.startsWith(prefix));
    if (!matches.length) throw unknownName('frame', `${prefix}…`, names);
    return matches.sort(inCountingOrder).map(frame);
  }

  return { names, data, frame, frames };
}

/** Not `localeCompare`, whose order depends on the player's language. */
function inCountingOrder(a: string, b: string): number {
  const key = (name: string): string => name.replace(/\d+/g, (digits) => digits.padStart(16, '0'));
  return key(a) < key(b) ? -1 : Number(key(a) > key(b));
}

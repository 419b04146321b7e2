// The way in to Aseprite's own files. Their reader is downloaded only when one is met.

import { decodeImage } from '#platform';
import type * as Reader from './aseprite/sheet.js';
import { loadFile, type LoadOptions } from './load-file.js';
import { unlessStalled } from './stall.js';

/** The reader, if this is an Aseprite file. One that is inlined has no name to tell by. */
export async function asepriteReader(
  blob: Blob,
  url: string,
  signal?: AbortSignal,
): Promise<typeof Reader | undefined> {
  const [low, high] = new Uint8Array(await blob.slice(4, 6).arrayBuffer());
  if (low === 0xe0 && high === 0xa5) {
    return unlessStalled(() => import('./aseprite/sheet.js'), signal);
  }
  if (!/\.ase(prite)?$/i.test(new URL(url).pathname)) return undefined;
  throw new Error('it does not begin as an Aseprite file does. Save it again from Aseprite');
}

/** Loads an image, or the first frame of an Aseprite file, as map editors do. */
export function loadArt(url: string | URL, options?: LoadOptions): Promise<ImageBitmap> {
  return loadFile(url, options, async (blob, from) => {
    const reader = await asepriteReader(blob, from, options?.signal);
    return reader ? reader.readFirstFrame(blob, options?.signal) : decodeImage(blob, from);
  });
}

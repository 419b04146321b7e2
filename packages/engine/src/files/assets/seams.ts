// What a module needs to load a kind of file of its own. None of it is public.

/** @internal Left out of the type files, since not every `moduleResolution` finds `#platform`. */
export { decodeSound } from '#platform';
export { readAtlas, type PackedFrame } from './atlas.js';
export { parseJson, parseXml, readText } from './file-text.js';
export { bareName, loadLinked, resolveLink, warnOf } from './linked-files.js';
export type { LinkedLoadOptions } from './linked-files.js';
export { loadFile, type LoadOptions } from './load-file.js';
export { loadPageImage } from './page-image.js';
export { DownloadWatch, unlessStalled } from './stall.js';

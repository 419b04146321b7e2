// What a module needs to load a kind of file of its own. None of it is public.

/** @internal Left out of the type files, since not every `moduleResolution` finds `#platform`. */
export { createImage, decodeSound, readPixels } from '#platform';
export { asepriteReader, loadArt } from './aseprite-file.js';
export { createAtlas, readAtlas, type PackedFrame } from './atlas.js';
export { parseJson, parseXml, readText } from './file-text.js';
export { inflate } from './inflate.js';
export { bareName, loadLinked, resolveLink, warnOf } from './linked-files.js';
export type { LinkedLoadOptions } from './linked-files.js';
export { loadFile, type LoadOptions } from './load-file.js';
export { loadPageImage } from './page-image.js';
export { cutFrame } from './sprite-sheet.js';
export { readFrame } from './texture-packer.js';
export { unlessStalled } from './stall.js';
export { OPTIONAL_ASSET } from './optional.js';
export { SOUND_DURATION, decodedDuration, recordDuration } from './recorded-duration.js';

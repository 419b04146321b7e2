// What a module needs to load a kind of file of its own. None of it is public.

export { decodeSound, parseXml } from '#platform';
export { parseJson, readText } from './file-text.js';
export { loadLinked, resolveLink, type LinkedLoadOptions } from './linked-files.js';
export { loadError, loadFile, type LoadOptions } from './load-file.js';

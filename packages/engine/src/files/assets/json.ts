import { readJson } from './file-text.js';
import { loadFile, type LoadOptions } from './load-file.js';

/** Loads and parses a JSON file. `T` is your word for its shape; nothing checks it. */
export function loadJson<T = unknown>(url: string | URL, options?: LoadOptions): Promise<T> {
  return loadFile(url, options, readJson) as Promise<T>;
}

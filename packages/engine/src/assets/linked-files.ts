// Files that another file names: an atlas's image, a map's tilesets, a bitmap font's pages.

import type { LoadOptions } from './load-file.js';

export interface LinkedLoadOptions extends LoadOptions {
  /**
   * Gives the URL of a file that the loaded file names, for when a bundler has moved or renamed it.
   * `path` is as the file wrote it, with forward slashes, and `from` is that file's URL.
   * Return `undefined` for the default, which is `path` relative to `from`.
   */
  resolve?: (path: string, from: string) => string | URL | undefined;
}

/** Where to find `path`, which the file at the absolute URL `from` names. */
export function resolveLink(path: string, from: string, options?: LinkedLoadOptions): string | URL {
  path = path.replaceAll('\\', '/');
  const chosen = options?.resolve?.(path, from);
  if (chosen) return chosen;
  if (/^(https?|data|blob|file):/i.test(path)) return path;
  if (/^[a-z]:\//i.test(path)) throw new Error(`"${path}" is a path on one computer, not a URL`);

  // Tools write file names, in which these two are plain letters. A `?` still starts a query.
  const escaped = path.replace(/[%#]/g, encodeURIComponent);
  const isRooted = path.startsWith('/');
  // An inlined file has no folder and the disk has no site root, so those start from the page.
  if (/^(data|blob):/.test(from) || (isRooted && from.startsWith('file:'))) return escaped;
  return new URL(isRooted ? escaped : `./${escaped}`, from).href;
}

/** Loads a file that the file at `from` names; a failure says how such files go astray. */
export async function loadLinked<T>(
  path: string,
  from: string,
  options: LinkedLoadOptions | undefined,
  load: (url: string | URL, options?: LinkedLoadOptions) => Promise<T>,
): Promise<T> {
  try {
    return await load(resolveLink(path, from, options), options);
  } catch (cause) {
    const advice =
      'Vite does not emit a file that only another file names: ' +
      'keep both in public/, or give its URL through the `resolve` option.';
    // In a chain of files, the advice is given once.
    const reason = (cause as Error).message.replace(`\n${advice}`, '');
    throw new Error(`a file that it names failed.\n${reason}\n${advice}`, { cause });
  }
}

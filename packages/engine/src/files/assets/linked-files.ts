// Files that another file names: an atlas's image, a map's tilesets, a bitmap font's pages.

import type { LoadOptions } from './load-file.js';
import { NoFileError, isMissing } from './missing-file.js';

const VITE_ADVICE =
  'Vite does not emit a file that only another file names: ' +
  'keep both in public/, or give its URL through the `resolve` option.';

/** For loading a file that names other files, such as an atlas or a map. */
export interface LinkedLoadOptions extends LoadOptions {
  /**
   * Gives the URL of a file that the loaded file names, for when a bundler has moved or renamed it.
   * `path` is as the file wrote it, with forward slashes, and `from` is that file's URL.
   * Return `undefined` for the default, which is `path` relative to `from`.
   */
  resolve?: (path: string, from: string) => string | URL | undefined;
  /** Told of what was guessed or left out so that the file could load. Default: `console.warn`. */
  onWarning?: (message: string) => void;
}

/** Where to find `path`, which the file at the absolute URL `from` names. */
export function resolveLink(path: string, from: string, options?: LinkedLoadOptions): string | URL {
  path = path.replaceAll('\\', '/');
  const chosen = options?.resolve?.(path, from);
  if (chosen) return chosen;
  if (/^(https?|data|blob|file):/i.test(path)) return path;
  if (/^[a-z]:\//i.test(path)) {
    throw new NoFileError(`"${path}" is a path on one computer, not a URL`);
  }

  // Tools write file names, in which these two are plain letters. A `?` still starts a query.
  const escaped = path.replace(/[%#]/g, encodeURIComponent);
  const isRooted = path.startsWith('/');
  // An inlined file has no folder and the disk has no site root, so those start from the page.
  if (/^(data|blob):/.test(from) || (isRooted && from.startsWith('file:'))) return escaped;
  return new URL(isRooted ? escaped : `./${escaped}`, from).href;
}

/**
 * Loads a file that the file at `from` names; a failure says how such files go astray. If it is not
 * there, each of the `guesses` is tried in its place.
 */
export async function loadLinked<T>(
  path: string,
  from: string,
  options: LinkedLoadOptions | undefined,
  load: (url: string | URL, options?: LinkedLoadOptions) => Promise<T>,
  guesses: readonly string[] = [],
): Promise<T> {
  let cause: Error | undefined;
  for (const name of new Set([path, ...guesses])) {
    try {
      const loaded = await load(resolveLink(name, from, options), options);
      if (cause) warnOf(from, options, `"${path}" was not found, so "${name}" is used.`);
      return loaded;
    } catch (error) {
      cause ??= error as Error;
      // A file that is there but failed must not be replaced by another.
      if (!(isMissing(error) || wasNotFound(error))) break;
    }
  }
  const advice = wasNotFound(cause) ? `\n${VITE_ADVICE}` : '';
  throw new Error(`a file that it names failed.\n${cause!.message ?? cause}${advice}`, { cause });
}

/** Whether a load failed for want of its own file, and not of one that this names in turn. */
function wasNotFound(error: unknown): boolean {
  return error instanceof Error && isMissing(error.cause);
}

/** Gives a warning about the file at `url`. */
export function warnOf(url: string, options: LinkedLoadOptions | undefined, message: string): void {
  (options?.onWarning ?? console.warn)(`${bareName(url).slice(0, 100)}: ${message}`);
}

/** A path without its folders. */
export function bareName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Where the pages are gathered as Markdown, for VitePress to build. */
export const PAGES = join(import.meta.dirname, 'dist/pages');
/** What is put here goes into the site as it is. */
export const PUBLIC = join(PAGES, 'public');

/** A document in docs/reference is shown beside the pages that are made from the code. */
export const isReference = ({ name }) => name.startsWith('reference/');

/** Where a guide's page is in the site, without its extension. */
export const pathOf = (guide) =>
  isReference(guide) ? guide.name.replace('reference', '/api') : `/manual/${guide.name}`;

/** Writes a file, at a path from `PAGES`. */
export function stage(path, content) {
  mkdirSync(dirname(join(PAGES, path)), { recursive: true });
  writeFileSync(join(PAGES, path), content);
}

/** The files under a folder, as sorted paths from it with forward slashes. */
export function filesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll('\\', '/'))
    .sort();
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Parser } from 'htmlparser2';
import { filesIn } from './places.js';

/** Each link in the site in `folder`, served under `base`, to a file or anchor that is not there. */
export function findBrokenLinks(folder, base) {
  const root = `site:${base}`;
  const files = new Map(filesIn(folder).map((path) => [path, readLinks(join(folder, path))]));
  const works = (page, link) => {
    if (URL.canParse(link) || link.startsWith('//')) return true;
    const { pathname, hash } = new URL(link, root + page);
    const path = `site:${decodeURIComponent(pathname)}`.replace(/\/$/, '/index.html');
    const file = path.startsWith(root) && files.get(path.slice(root.length));
    return file && (!hash || !file.ids || file.ids.has(decodeURIComponent(hash.slice(1))));
  };
  return [...files].flatMap(([page, { links }]) =>
    links.filter((link) => !works(page, link)).map((link) => ({ page, link })),
  );
}

function readLinks(file) {
  if (!file.endsWith('.html')) return { links: [] };
  const links = [];
  const ids = new Set();
  const onattribute = (name, value) => {
    if (name === 'id') ids.add(value);
    if (name === 'href' || name === 'src') links.push(value);
  };
  new Parser({ onattribute }).end(readFileSync(file, 'utf8'));
  return { links, ids };
}

// The manual: a page for each document, and one for each file of the repository that they link to.
import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { findDocuments } from '../documents.js';
import { ROOT } from '../paths.js';
import { escapeHtml, hrefFrom, layOut } from './layout.js';
import { LinkedFiles } from './linked-files.js';
import { renderMarkdown, titleOf } from './markdown.js';

/** The order of the contents. A document that is not named here goes at the end of the guides. */
const CONTENTS = {
  Start: ['README', 'tutorial', 'publishing', 'coming-from', 'react'],
  Core: ['engine', 'entities', 'view', 'input', 'geometry', 'loading'],
  Guides: [],
  About: ['limits', 'browsers', 'performance', 'size', 'architecture', 'CONTRIBUTING'],
};

const nameOf = (source) => source.replace(/^docs\/|\.md$/g, '');

export function manualPages() {
  const documents = findDocuments().map((source) => {
    const text = readFileSync(join(ROOT, source), 'utf8');
    const name = nameOf(source);
    return name === 'README'
      ? { source, text, name, title: 'Overview', path: 'manual/index.html' }
      : {
          source,
          text,
          name,
          title: titleOf(text) ?? name,
          path: `manual/${name.toLowerCase()}.html`,
        };
  });
  const linked = new LinkedFiles(documents);

  const pages = documents.map(({ source, text, title, path }) => {
    const html = renderMarkdown(text, (url) => {
      const [, file, hash] = /^([^#]*)(.*)$/.exec(url);
      if (!file || URL.canParse(url)) return url;
      const target = posix.join(posix.dirname(source), decodeURIComponent(file)).replace(/\/$/, '');
      // A link to nothing stays as it is, for the link check to report.
      if (target.startsWith('..') || !existsSync(join(ROOT, target))) return url;
      return hrefFrom(path, linked.add(target)) + hash;
    });
    const body = `<a class="to-contents" href="#manual-contents">Contents</a>
<main>${html}</main>
<nav id="manual-contents" aria-label="Manual">${contents(documents, path)}</nav>`;
    return layOut({ path, title: escapeHtml(title), kind: 'manual', body });
  });
  return [...pages, ...linked.pages];
}

function contents(documents, page) {
  const named = Object.values(CONTENTS).flat();
  const link = ({ title, path }) =>
    `<li><a href="${hrefFrom(page, path)}"${path === page ? ' aria-current="page"' : ''}>${escapeHtml(title)}</a></li>`;
  const group = ([heading, names]) => {
    const members = names.flatMap((wanted) => documents.filter(({ name }) => name === wanted));
    if (heading === 'Guides')
      members.push(...documents.filter(({ name }) => !named.includes(name)));
    return `<h2>${heading}</h2><ul>${members.map(link).join('')}</ul>`;
  };
  return Object.entries(CONTENTS).map(group).join('\n');
}

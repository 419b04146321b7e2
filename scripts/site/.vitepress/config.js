import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { slug } from 'github-slugger';
import { defineConfig } from 'vitepress';
import { findGuides, manualSidebar } from '../contents.js';
import { PAGES, isReference, pathOf } from '../places.js';
import { TARBALL } from '../project.js';
import { keepBraces, labelCells, linkNames } from './markdown.js';
import { miniSearch } from './search.js';

const names = JSON.parse(readFileSync(join(PAGES, 'api/names.json'), 'utf8'));
const folders = [...new Set(names.map(({ folder }) => folder))].sort();
const guides = findGuides();
const manual = manualSidebar(guides.filter((guide) => !isReference(guide)));
const reference = [
  {
    text: 'Formats and tables',
    items: guides.filter(isReference).map((guide) => ({ text: guide.title, link: pathOf(guide) })),
  },
  { text: 'Exports', items: folders.map((text) => ({ text, link: `/api/#${slug(text)}` })) },
];

export default defineConfig({
  title: 'Waggle',
  description: 'A minimal 2D game engine for the canvas.',
  srcDir: PAGES,
  srcExclude: ['public/**'],
  cacheDir: 'dist/cache',
  appearance: 'dark',
  metaChunk: true,
  // The whole site is checked afterwards, anchors included.
  ignoreDeadLinks: true,
  transformHead: ({ siteData }) => [['link', { rel: 'icon', href: `${siteData.base}icon.svg` }]],
  markdown: {
    // GitHub's anchors, so that a link between guides works in both places.
    anchor: { slugify: slug },
    attrs: { disable: true },
    config: (markdown) => markdown.use(keepBraces).use(labelCells).use(linkNames, names),
  },
  vite: { build: { chunkSizeWarningLimit: 2000, reportCompressedSize: false, target: 'es2022' } },
  themeConfig: {
    tarball: TARBALL,
    logo: '/icon.svg',
    nav: [
      { text: 'Manual', link: '/manual/', activeMatch: '^/manual/(?!get)' },
      { text: 'Examples', link: '/examples/', activeMatch: '^/examples/' },
      { text: 'Reference', link: '/api/', activeMatch: '^/api/' },
      { text: 'Get Waggle', link: '/manual/get' },
    ],
    sidebar: {
      '/manual/': manual,
      '/source/': manual,
      '/api/': reference,
    },
    outline: [2, 3],
    notFound: { title: 'Not found', quote: 'There is no page at this address. Try the search.' },
    search: { provider: 'local', options: { detailedView: true, miniSearch } },
  },
  transformPageData({ relativePath, frontmatter }) {
    if (relativePath.startsWith('api/')) Object.assign(frontmatter, { prev: false, next: false });
  },
});

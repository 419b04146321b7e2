import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { slug } from 'github-slugger';
import { defineConfig } from 'vitepress';
import { findGuides, manualSidebar } from '../contents.js';
import { PAGES } from '../places.js';
import { TARBALL } from '../project.js';
import { keepBraces, linkNames } from './markdown.js';

const names = JSON.parse(readFileSync(join(PAGES, 'api/names.json'), 'utf8'));
const folders = [...new Set(names.map(({ folder }) => folder))].sort();
const manual = manualSidebar(findGuides());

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
    config: (markdown) => markdown.use(keepBraces).use(linkNames, names),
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
      '/api/': [
        { text: 'Reference', items: folders.map((text) => ({ text, link: `/api/#${text}` })) },
      ],
    },
    outline: [2, 3],
    notFound: { title: 'Not found', quote: 'There is no page at this address. Try the search.' },
    search: {
      provider: 'local',
      options: {
        detailedView: true,
        // These functions are copied into the page as text, so they can use nothing from outside.
        miniSearch: {
          options: {
            tokenize: (text) => text.split(/[^\p{L}\p{N}]+/u),
            processTerm: (term) =>
              /^(an?|the|to|of|do|i|how|my)$/i.test(term) ? null : term.toLowerCase(),
          },
          searchOptions: {
            combineWith: 'AND',
            fuzzy: 0.1,
            boost: { title: 4, text: 1, titles: 2 },
            boostDocument: (id) => (id.includes('/api/') ? 1 : 2),
          },
        },
      },
    },
  },
  transformPageData({ relativePath, frontmatter }) {
    if (relativePath.startsWith('api/')) Object.assign(frontmatter, { prev: false, next: false });
  },
});

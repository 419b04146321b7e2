// Builds the static site: the manual, the reference, the examples in their playground, the demo and
// the downloads. It fails on a broken link.
//
//   <folder>        an empty folder to build in, instead of dist/site
//   --base /path/   the path under which the site will be served. Default: /
//   --serve         serves it afterwards
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'vitepress';
import { ROOT } from '../paths.js';
import { findBrokenLinks } from './broken-links.js';
import { stageDownloads, stageGames, stageRuntime } from './bundles.js';
import { findGuides } from './contents.js';
import { stageExamples } from './examples.js';
import { stageManual } from './manual.js';
import { PAGES, PUBLIC } from './places.js';
import { stageReference } from './reference.js';
import { serveSite } from './serve.js';
import { stageTutorialProject } from './tutorial.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { base: { type: 'string', default: '/' }, serve: { type: 'boolean' } },
});
const [folder] = positionals;
const base = posix.join('/', values.base, '/');
const site = folder ? resolve(process.env.INIT_CWD ?? '.', folder) : join(ROOT, 'dist/site');
if (folder && existsSync(site) && readdirSync(site).length) {
  console.error(`${site} is not empty. Choose another folder.`);
  process.exit(1);
}

rmSync(PAGES, { recursive: true, force: true });
mkdirSync(PUBLIC, { recursive: true });
const guides = findGuides();
await Promise.all([stageDownloads(), stageGames(), stageRuntime(), stageReference(guides)]);
stageTutorialProject();
stageManual(guides);
stageExamples(guides);
cpSync(join(import.meta.dirname, 'pages/index.md'), join(PAGES, 'index.md'));

rmSync(site, { recursive: true, force: true });
await build(import.meta.dirname, { base, outDir: site });

const broken = findBrokenLinks(site, base);
for (const { page, link } of broken) console.error(`${page} has a broken link: ${link}`);
console.log(`The site is in ${site}, with ${broken.length} broken links.`);
process.exitCode = broken.length ? 1 : 0;
if (values.serve) (await serveSite(site, base)).printUrls();

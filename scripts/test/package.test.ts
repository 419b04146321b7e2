import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { serveFolder } from '../../test-support/index.js';
import { findSnippets } from '../documents.js';
import { DEMO, ENGINE, ROOT, readManifest } from '../paths.js';
import { copyRepository, run, scratchFolder } from './outside.js';
import { expectDrawing, visit } from './visit.js';

const scratch = scratchFolder();
const root = readManifest(ROOT);
const engine = readManifest(ENGINE);
const tarball = join(scratch, `waggle-engine-${engine.version}.tgz`);
const tool = (name: string) => join(ROOT, 'scripts/node_modules/.bin', name);

beforeAll(async () => {
  await run(ENGINE, 'npm', 'pack', '--pack-destination', scratch);
});

async function gitUrl() {
  const folder = join(scratch, 'repository');
  await copyRepository(folder);
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  await run(folder, 'git', 'init');
  await run(folder, 'git', 'add', '.');
  await run(folder, 'git', ...author, 'commit', '--no-gpg-sign', '--message', 'All');
  return `waggle-engine@git+${pathToFileURL(folder)}`;
}

test('the tarball passes publint and Are the Types Wrong', async () => {
  expect(await run(scratch, tool('publint'), '--strict', tarball)).toContain('All good');
  expect(await run(ENGINE, tool('attw'), tarball)).toMatch(/bundler.*🟢/);
});

test("no link in the tarball's manual leads to a file that it lacks", async () => {
  await run(scratch, 'tar', '--extract', '--file', tarball, 'package/docs');
  const docs = join(scratch, 'package/docs');
  const links = readdirSync(docs, { recursive: true, encoding: 'utf8' })
    .filter((page) => page.endsWith('.md'))
    .flatMap((page) =>
      [...readFileSync(join(docs, page), 'utf8').matchAll(/\]\(([^\s)#:]+)[)#]/g)].map((match) =>
        join(docs, page, '..', match[1]!),
      ),
    );
  expect(links).toContain(join(docs, 'reference/art-files.md'));
  expect(links.filter((link) => !existsSync(link))).toEqual([]);
});

// Any other version would download the pinned one and want its signature, which mirrors often lack.
test('setup starts the very pnpm that the root pins', () => {
  expect(root.scripts.setup.split(' ')).toContain(root.packageManager);
  expect(root.packageManager).toBe(`pnpm@${root.devDependencies.pnpm}`);
});

test('the root, which an install from git gets, agrees with the engine', () => {
  expect([root.version, root.dependencies]).toEqual([engine.version, engine.dependencies]);
  expect(readFileSync(join(ENGINE, 'LICENSE'))).toEqual(readFileSync(join(ROOT, 'LICENSE')));
});

describe.each([
  { source: 'tarball', find: async () => tarball, dist: 'dist' },
  { source: 'git', find: gitUrl, dist: 'packages/engine/dist' },
])('installed from $source', ({ source, find, dist }) => {
  const game = join(scratch, source);
  const installed = join(game, 'node_modules/waggle-engine');

  beforeAll(async () => {
    cpSync(join(import.meta.dirname, 'fixtures/game'), game, { recursive: true });
    cpSync(join(DEMO, 'public/favicon.png'), join(game, 'public/hero.png'));
    const tools = ['typescript', 'vite'].map((name) => `${name}@${root.devDependencies[name]}`);
    await run(game, 'npm', 'install', await find(), ...tools);
  });

  test('it has its README, its license and the manual, and no tests', () => {
    const files = readdirSync(installed, { recursive: true, encoding: 'utf8' });
    expect(files).toEqual(expect.arrayContaining(['README.md', 'LICENSE', 'docs/engine.md']));
    expect(files.filter((path) => path.endsWith('.test.ts'))).toEqual([]);
  });

  test('each module and each type file has a map that leads to its source', () => {
    const built = readdirSync(join(installed, dist), { recursive: true, encoding: 'utf8' })
      .filter((path) => /\.(js|ts)$/.test(path))
      .map((path) => join(installed, dist, path));
    expect(built).toContain(join(installed, dist, 'core/engine.d.ts'));
    for (const file of built) {
      const { sources, sourcesContent } = JSON.parse(readFileSync(`${file}.map`, 'utf8'));
      const isFound = (path: string, i: number) =>
        sourcesContent?.[i] || existsSync(join(dirname(file), path));
      expect(sources.every(isFound), file).toBe(true);
    }
  });

  test('a game compiles in strict TypeScript and steps in plain Node', async () => {
    await run(game, 'npx', '--no', 'tsc');
    expect(Number(await run(game, 'node', 'step.js'))).toBeCloseTo(80);
  });

  test('it builds with Vite, without the modules that it does not use, and plays', async () => {
    await run(game, 'npx', '--no', 'vite', 'build');
    const [script, ...others] = readdirSync(join(game, 'dist/assets'));
    expect(others).toEqual([]);
    expect(readFileSync(join(game, 'dist/assets', script!), 'utf8')).not.toMatch(
      /AudioContext|node:fs/,
    );

    const page = await visit(await serveFolder(join(game, 'dist')));
    await expectDrawing(page);
    await page.keyboard.down('ArrowRight');
    await expect.poll(() => page.locator('output').textContent()).toBe('200');
  });

  test("the single file runs the manual's page, and has every export", async () => {
    const folder = join(game, 'plain');
    const { code } = findSnippets('docs/publishing.md').find(
      ({ language }) => language === 'html',
    )!;
    mkdirSync(folder);
    writeFileSync(join(folder, 'index.html'), code);
    cpSync(join(installed, dist, 'waggle.min.js'), join(folder, 'waggle.min.js'));

    const page = await visit(await serveFolder(folder));
    await expectDrawing(page);
    const names = "import('waggle-engine').then((api) => console.log(Object.keys(api).join()))";
    expect(
      await page.evaluate("import('./waggle.min.js').then((api) => Object.keys(api).join())"),
    ).toBe((await run(game, 'node', '--eval', names)).trim());
  });
});

// A new game's own configuration, around a page that tells which build each of its parts is from.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import type { BrowserContext, Page } from 'playwright-core';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { openPage } from '../../test-support/index.js';
import { OFFLINE_TOOLS } from '../new-game/plan.js';
import { ROOT, readManifest } from '../paths.js';
import { run, scratchFolder } from './outside.js';

const game = scratchFolder();
const BASE = '/some/sub/path/';
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
};
/** The last is larger than Workbox stores by default. */
const FILES = ['level.tmj', 'assets/hero.txt', 'a 100% #1.txt', 'song.mp3'];

function write(path: string, content: string) {
  mkdirSync(join(game, path, '..'), { recursive: true });
  writeFileSync(join(game, path), content);
}

async function build(name: string) {
  write(
    'index.html',
    `<head><title>${name}</title><script type="module" src="/main.js"></script></head>`,
  );
  write('later.js', `export default '${name}';`);
  write(
    'main.js',
    `const read = async (file) => (await (await fetch(encodeURI(file).replace('#', '%23'))).text()).trim();
    window.parts = async () => [
      document.title,
      (await import('./later.js')).default,
      ...(await Promise.all(${JSON.stringify(FILES)}.map(read))),
    ];`,
  );
  for (const file of FILES) write(`public/${file}`, name.padEnd(file === 'song.mp3' ? 3e6 : 0));
  await run(game, 'npx', 'vite', 'build', '--outDir', name);
}

beforeAll(async () => {
  cpSync(join(ROOT, 'scripts/new-game/template'), game, { recursive: true });
  cpSync(join(ROOT, 'packages/starter/public'), join(game, 'public'), { recursive: true });
  // The engine's own plugin does nothing in a build.
  const config = readFileSync(join(game, 'vite.config.js'), 'utf8');
  write('vite.config.js', config.replace(/import \{ waggle \}.*/, 'const waggle = () => [];'));
  const devDependencies = { vite: readManifest(ROOT).devDependencies.vite, ...OFFLINE_TOOLS };
  write('package.json', JSON.stringify({ name: 'my-game', type: 'module', devDependencies }));
  await run(game, 'npm', 'install');
  await build('old');
  await build('new');
});

/** `buildOf` says which build a file is served from. With none, the network is down. */
async function startHost() {
  const host = { url: '', buildOf: (_file: string): string | undefined => 'old' };
  const server = createServer((request, response) => {
    const path = decodeURIComponent(request.url!.split('?')[0]!);
    const file = path.slice(BASE.length) || 'index.html';
    const name = host.buildOf(file);
    if (!name) return void response.destroy();
    if (path === '/portal') {
      return void response.setHeader('Content-Type', 'text/html').end(`<iframe src="${BASE}">`);
    }
    try {
      const content = readFileSync(join(game, name, file));
      const type = TYPES[extname(file)] ?? 'text/plain';
      response.writeHead(200, { 'Content-Type': type, 'Cache-Control': 'no-store' }).end(content);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close().closeAllConnections());
  host.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${BASE}`;
  return host;
}

async function firstVisit() {
  const host = await startHost();
  const page = await openPage();
  await page.goto(host.url);
  await page.waitForFunction('navigator.serviceWorker.controller');
  return { host, page };
}

const buildsOn = async (page: Page) => [...new Set(await page.evaluate<string[]>('parts()'))];

/** Looks for a new build, as a browser does at each visit. Gives the state in which that ends. */
const update = (page: Page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting!;
    if (worker.state === 'installing') await new Promise((done) => (worker.onstatechange = done));
    return worker.state;
  });

async function buildsInNewTab(context: BrowserContext, url: string) {
  const page = await context.newPage();
  await page.goto(url);
  return buildsOn(page).finally(() => page.close());
}

test('can be installed from under a sub-path', async () => {
  const { host, page } = await firstVisit();
  const session = await page.context().newCDPSession(page);
  const { url, data } = await session.send('Page.getAppManifest');
  expect(new URL(JSON.parse(data!).start_url, url).href).toBe(host.url);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  // A test's window is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
});

test('plays with no network after one visit, and streams a part of a file', async () => {
  const { host, page } = await firstVisit();
  host.buildOf = () => undefined;
  expect(await buildsOn(page)).toEqual(['old']);
  await page.goto(`${host.url}?level=2`);
  expect(await buildsOn(page)).toEqual(['old']);
  const part = await page.evaluate(async () => {
    const response = await fetch('song.mp3', { headers: { Range: 'bytes=1-2' } });
    return [response.status, await response.text()];
  });
  expect(part).toEqual([206, 'ld']);
});

test('keeps the old build whole while a tab is open, and then has the new one whole', async () => {
  const { host, page } = await firstVisit();
  const context = page.context();
  host.buildOf = () => 'new';
  expect(await update(page)).toBe('installed');
  expect(await buildsOn(page)).toEqual(['old']);
  expect(await buildsInNewTab(context, host.url)).toEqual(['old']);
  await page.goto('about:blank');
  host.buildOf = () => undefined;
  await expect.poll(() => buildsInNewTab(context, host.url), { interval: 500 }).toEqual(['new']);
});

test('takes no half-done upload', async () => {
  const { host, page } = await firstVisit();
  host.buildOf = (file) => (file === 'level.tmj' ? 'old' : 'new');
  expect(await update(page)).toBe('redundant');
  await page.goto('about:blank');
  expect(await buildsInNewTab(page.context(), host.url)).toEqual(['old']);
});

test("stores nothing from inside a portal's frame", async () => {
  const host = await startHost();
  const page = await openPage();
  await page.addInitScript('navigator.serviceWorker.register = () => (top.asked = true)');
  await page.goto(new URL('/portal', host.url).href);
  expect(await page.frames()[1]!.evaluate('parts()')).toContain('old');
  expect(await page.evaluate('window.asked')).toBeUndefined();
  await page.goto(host.url);
  expect(await page.evaluate('window.asked')).toBe(true);
});

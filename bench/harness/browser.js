// Builds the page as a game would be built, serves it, and opens scenes in Chromium.
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, isAbsolute, join } from 'node:path';
import { chromium } from 'playwright-core';
import { build, defaultClientConditions, runnerImport } from 'vite';
import { HEIGHT, WIDTH } from '../page/world.js';
import { ART } from './art.js';

export const ROOT = join(import.meta.dirname, '../..');
const UNCAPPED = ['--disable-frame-rate-limit', '--disable-gpu-vsync'];
const WITH_GPU = ['--enable-gpu', '--ignore-gpu-blocklist'];
/** The ways to reach a GPU, in turn. Linux with no display needs the second. */
const GPU_FLAGS = [WITH_GPU, [...WITH_GPU, '--use-angle=gl-egl']];
const SOFTWARE_FLAGS = ['--disable-gpu', '--enable-unsafe-swiftshader'];
const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i;
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.png': 'image/png' };
const TIMEOUT_MS = 180_000;

/** A peer that is not installed fails only the scenes that use it. */
function isMissingPeer(id, importer) {
  const name = /^[a-z][\w.-]*/.exec(id)?.[0];
  const isPeer = name && name !== 'waggle-engine' && /page.engines/.test(importer);
  return Boolean(isPeer) && !isAbsolute(id) && !existsSync(join(ROOT, 'bench/node_modules', name));
}

async function serve() {
  const { output } = await build({
    root: join(ROOT, 'bench/page'),
    logLevel: 'error',
    resolve: {
      alias: { 'waggle-engine': join(ROOT, 'packages/engine/src/index.ts') },
      conditions: ['waggle-source', ...defaultClientConditions],
    },
    build: {
      write: false,
      // So that a profile names its functions.
      minify: false,
      // So that a name which the engine has lost fails only the scene that uses it.
      rolldownOptions: { shimMissingExports: true, external: isMissingPeer },
    },
  });
  const files = new Map(output.map((file) => [file.fileName, file.code ?? file.source]));
  const server = createServer((request, response) => {
    const name = request.url.slice(1);
    const body = files.get(name) ?? (Object.hasOwn(ART, name) ? ART[name]() : undefined);
    response.writeHead(body ? 200 : 404, {
      'Content-Type': TYPES[extname(name)] ?? 'application/json',
      // An isolated page has a finer clock.
      'Cross-Origin-Opener-Policy': 'same-origin',
      'Cross-Origin-Embedder-Policy': 'require-corp',
    });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return server;
}

/** The name of the GPU that WebGL draws with, if it is a real one. */
async function nameGpu(browser) {
  const page = await browser.newPage();
  const name = await page.evaluate(() => {
    const gl = new globalThis.OffscreenCanvas(1, 1).getContext('webgl2');
    const info = gl?.getExtension('WEBGL_debug_renderer_info');
    return info && gl.getParameter(info.UNMASKED_RENDERER_WEBGL);
  });
  await page.close();
  return name && !SOFTWARE.test(name) ? name : undefined;
}

async function launchOnBest(executablePath) {
  const start = (flags) => chromium.launch({ executablePath, args: [...flags, ...UNCAPPED] });
  for (const flags of GPU_FLAGS) {
    const browser = await start(flags);
    const gpu = await nameGpu(browser);
    if (gpu) return { browser, gpu };
    await browser.close();
  }
  return { browser: await start(SOFTWARE_FLAGS) };
}

/** Returns a browser whose `open(entrant)` sets up one scene of one engine, in its own process. */
export async function launch() {
  const { module } = await runnerImport(join(ROOT, 'test-support/find-chromium.ts'));
  const executablePath = module.findChromium();
  if (!executablePath) throw new Error(module.NO_BROWSER);
  const server = (await serve()).unref();
  const { browser, gpu } = await launchOnBest(executablePath);
  console.log(`  Chromium ${browser.version()} draws with ${gpu ?? 'no GPU'}.`);
  const url = `http://127.0.0.1:${server.address().port}/index.html`;
  return {
    version: browser.version(),
    gpu,
    isAlive: () => browser.isConnected(),
    open: (entrant) => open(browser, url, entrant),
    closePages: () => Promise.allSettled(browser.contexts().map((context) => context.close())),
    close: () => browser.close().finally(() => server.close()),
  };
}

async function open(browser, url, { engine, scene, options = {} }) {
  const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const uncaught = new Promise((_, reject) => page.on('pageerror', reject));
  uncaught.catch(() => {});

  /** Calls a method of the page's driver. It fails if the page throws anywhere, or hangs. */
  const call = (method, argument) =>
    Promise.race([
      uncaught,
      page.evaluate(([name, value]) => window.bench[name](value), [method, argument]),
      new Promise((_, reject) => {
        setTimeout(() => reject(new Error(`${method} did not end.`)), TIMEOUT_MS).unref();
      }),
    ]);
  await page.goto(url);
  await call('setUp', { engine, scene, options });
  return { page, devtools, call };
}

// Loopback servers on free ports. Each lasts until the end of the test file that started it.
// A folder is an absolute path, a file URL, or a path from the repository's root.
import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { createServer, defaultClientConditions, preview } from 'vite';
import type { InlineConfig, Plugin } from 'vite';
import { bundledEngine } from './bundled-engine.js';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** An empty page of this name exists in every folder of `serveRepository`. */
export const BLANK_PAGE = '__blank__.html';

const LOOPBACK = { host: '127.0.0.1', port: 0, open: false };
const cleanups: (() => Promise<void>)[] = [];
let repository: Promise<string> | undefined;

export function toPath(folder: string | URL): string {
  return typeof folder === 'string' ? resolve(ROOT, folder) : fileURLToPath(folder);
}

/** Serves the whole repository, compiling TypeScript on request. Returns its URL. */
export function serveRepository(): Promise<string> {
  return (repository ??= startVite({
    root: ROOT,
    configFile: false,
    appType: 'mpa',
    resolve: { conditions: ['waggle-source', ...defaultClientConditions] },
    plugins: [blankPage()],
  }));
}

/** Serves a package as `vite dev` does, with its own configuration. Returns its URL. */
export function serveDev(folder: string | URL): Promise<string> {
  return startVite({ root: toPath(folder) });
}

/** Runs a package's `vite build` and serves the result under a sub-path. Returns its URL. */
export async function serveBuild(
  folder: string | URL,
  base = '/some/sub/path/',
  headers: Record<string, string> = {},
): Promise<string> {
  const outDir = await mkdtemp(join(tmpdir(), 'waggle-build-'));
  cleanups.push(() => rm(outDir, { recursive: true }));
  // In a process of its own, since Vitest's NODE_ENV would make it a development build.
  const vite = join(ROOT, 'node_modules/vite/bin/vite.js');
  // Two test files may build one package at once, which is safe since each has its own `outDir`.
  const command = [vite, 'build', '--outDir', outDir, '--bypass-lock'];
  await promisify(execFile)(process.execPath, command, {
    cwd: toPath(folder),
    env: { ...process.env, NODE_ENV: 'production' },
  });
  return serveFolder(outDir, { base, headers });
}

/** Serves a folder's files as they are, with a 404 for any other. Returns its URL. */
export async function serveFolder(
  folder: string | URL,
  { base = '/', headers = {} }: { base?: string; headers?: Record<string, string> } = {},
): Promise<string> {
  const server = await preview({
    configFile: false,
    logLevel: 'error',
    appType: 'mpa',
    base,
    build: { outDir: toPath(folder) },
    preview: { ...LOOPBACK, headers },
  });
  cleanups.push(() => server.close());
  return server.resolvedUrls!.local[0]!;
}

export async function closeServers(): Promise<void> {
  repository = undefined;
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
}

async function startVite(config: InlineConfig): Promise<string> {
  const server = await createServer({
    ...config,
    plugins: [bundledEngine(), config.plugins],
    logLevel: 'error',
    // Neither an edit nor a newly found dependency may reload a page in the middle of a test.
    server: { ...LOOPBACK, hmr: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  cleanups.push(() => server.close());
  await server.listen();
  return server.resolvedUrls!.local[0]!;
}

function blankPage(): Plugin {
  return {
    name: 'blank-page',
    configureServer({ middlewares }): void {
      middlewares.use((request, response, next) => {
        if (request.url?.endsWith(BLANK_PAGE)) {
          response.setHeader('Content-Type', 'text/html; charset=utf-8').end('<!doctype html>');
        } else next();
      });
    },
  };
}

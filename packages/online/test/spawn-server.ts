import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { build, defaultServerConditions } from 'vite';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import type { ServerOptions } from '../src/server/index.js';

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Call it in a file, and it returns the function that starts a server until the test ends. */
export function useServerProcess() {
  // From here the bundle finds Colyseus.
  const outDir = mkdtempSync(join(import.meta.dirname, '../node_modules/.server-'));
  afterAll(() => rmSync(outDir, { recursive: true }));
  beforeAll(async () => {
    await build({
      root: join(import.meta.dirname, '..'),
      configFile: false,
      logLevel: 'error',
      ssr: {
        resolve: { conditions: ['waggle-source', ...defaultServerConditions] },
        noExternal: ['waggle-engine'],
      },
      build: {
        ssr: 'test/serve.ts',
        outDir,
        rolldownOptions: { output: { entryFileNames: 'serve.mjs' } },
      },
    });
  });

  return async (options: ServerOptions, env = {}) => {
    const child = fork(join(outDir, 'serve.mjs'), [JSON.stringify(options)], {
      env: { ...process.env, ...env },
      execArgv: [],
    });
    const exited = once(child, 'exit');
    const kill = async () => void (child.kill('SIGKILL'), await exited);
    onTestFinished(kill);
    const [server] = await Promise.race([once(child, 'message'), exited]);
    if (typeof server !== 'string') throw new Error('The server did not start.');
    return { server, kill };
  };
}

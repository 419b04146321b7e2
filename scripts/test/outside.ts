// Folders and commands outside the checkout, with none of its tools in reach.
import { execFile, spawn } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, onTestFinished } from 'vitest';
import { ROOT } from '../../test-support/servers.js';

const INHERITED =
  /^(npm_(package|lifecycle|command|execpath|config_local_prefix)|VITEST|(INIT_CWD|NODE_ENV|NODE_PATH|MODE|DEV|PROD|SSR|BASE_URL)$)/;
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name))),
  PATH: process.env
    .PATH!.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  NO_COLOR: '1',
  // For an online game's own server: any that is free.
  PORT: '0',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_prefer_offline: 'true',
};

/** A folder that lasts as long as the test file. It has a space in its name, as people's do. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'waggle check-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** Runs a command to its end and returns its output. A failure's message holds all that it wrote. */
export async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  try {
    return (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 1e8 })).stdout;
  } catch (cause) {
    const { message, stdout } = cause as Error & { stdout: string };
    throw new Error(`${message}\n${stdout}`, { cause });
  }
}

/** Runs a script that ends in Vite's server, until the test ends. Returns the server's URL. */
export function serveScript(cwd: string, script: string): Promise<string> {
  const args = ['run', script, '--', '--host', '127.0.0.1', '--port', '0'];
  // In a process group of its own, so that Vite ends with npm.
  const server = spawn('npm', args, { cwd, env, detached: true });
  onTestFinished(() => void (server.exitCode === null && process.kill(-server.pid!)));
  return new Promise((resolve, reject) => {
    let output = '';
    for (const stream of [server.stdout, server.stderr]) {
      stream.on('data', (data) => {
        const url = /http:\/\/127\.0\.0\.1:\d+\//.exec((output += data))?.[0];
        if (url) resolve(url);
      });
    }
    server.on('exit', () => reject(new Error(`npm run ${script} ended:\n${output}`)));
  });
}

/** Copies what a fresh clone would hold if all work were committed. */
export async function copyRepository(target: string): Promise<void> {
  const listed = await run(
    ROOT,
    'git',
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  );
  for (const path of listed.split('\0')) {
    if (path && existsSync(join(ROOT, path))) cpSync(join(ROOT, path), join(target, path));
  }
}

// Runs a benchmark of `modules/` against the built engine, in a Node process of its own.
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { ROOT } from './browser.js';

const TIMEOUT_MS = 120_000;
const node = (...args) =>
  promisify(execFile)(process.execPath, args, { cwd: ROOT, timeout: TIMEOUT_MS });
let built;

async function buildEngine() {
  await node('node_modules/typescript/bin/tsc', '--noCheck', '--project', 'packages/engine');
  // Installing the peers makes the same link.
  const link = join(ROOT, 'bench/node_modules/waggle-engine');
  mkdirSync(dirname(link), { recursive: true });
  if (!existsSync(link)) symlinkSync(join(ROOT, 'packages/engine'), link, 'junction');
}

export async function runModule(file) {
  await (built ??= buildEngine());
  const url = pathToFileURL(join(ROOT, 'bench/modules', file));
  const script = `
    const { default: run } = await import(${JSON.stringify(url)});
    console.log(JSON.stringify(await run()));`;
  try {
    const { stdout } = await node('--expose-gc', '--input-type=module', '--eval', script);
    return JSON.parse(stdout.trim().split('\n').at(-1));
  } catch (error) {
    const reason = error.killed ? 'It did not end.' : /^\w*Error\b.*/m.exec(error.stderr)?.[0];
    throw new Error(reason ?? error.message, { cause: error });
  }
}

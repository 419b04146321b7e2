// A folder outside the checkout in which a release's games meet an engine of our choice.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../paths.js';

export const GAMES = ['packages/demo-treasure-hunter', 'packages/examples', 'packages/starter'];
const ENGINE_FILES = ['src', 'package.json', 'tsconfig.json', 'waggle-engine.api.md'];

/** Puts a release's games and engine source in `folder`, with this checkout's tools. */
export function unpackRelease(commit, folder) {
  requireCommit(commit);
  const engine = ENGINE_FILES.map((file) => `packages/engine/${file}`);
  const archive = join(folder, 'release.tar');
  const paths = [...GAMES, ...engine, 'tsconfig.base.json'];
  execFileSync('git', ['archive', '--output', archive, commit, ...paths], { cwd: ROOT });
  execFileSync('tar', ['-xf', 'release.tar'], { cwd: folder });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  cpSync(join(import.meta.dirname, 'in-release'), join(folder, 'packages/in-release'), {
    recursive: true,
  });
  const config = { test: { testTimeout: 120_000, hookTimeout: 120_000 } };
  writeFileSync(join(folder, 'vitest.config.mjs'), `export default ${JSON.stringify(config)};`);
}

/**
 * Builds the engine package at `source`, and makes it the `waggle-engine` of `folder`'s games.
 * Returns the path of its entry point.
 */
export function installEngine(source, folder) {
  const installed = join(folder, 'packages/node_modules/waggle-engine');
  rmSync(installed, { recursive: true, force: true });
  const tsc = [join(ROOT, 'node_modules/typescript/bin/tsc'), '--project', source, '--noCheck'];
  const output = ['--outDir', join(installed, 'dist'), '--sourceMap', 'false'];
  execFileSync(process.execPath, [...tsc, ...output], { stdio: 'inherit' });

  const withoutSource = (key, value) => (key === 'waggle-source' ? undefined : value);
  const manifest = JSON.parse(readFileSync(join(source, 'package.json'), 'utf8'), withoutSource);
  writeFileSync(join(installed, 'package.json'), JSON.stringify(manifest));
  const dependencies = join(source, 'node_modules');
  if (existsSync(dependencies)) {
    symlinkSync(dependencies, join(installed, 'node_modules'), 'junction');
  }
  return join(installed, 'dist/index.js');
}

function requireCommit(commit) {
  const git = (...words) => spawnSync('git', words, { cwd: ROOT, encoding: 'utf8' });
  if (git('cat-file', '-e', `${commit}^{commit}`).status === 0) return;
  const isShallow = git('rev-parse', '--is-shallow-repository').stdout?.trim() === 'true';
  const fix = isShallow
    ? 'This clone is shallow: run `git fetch --unshallow`, or check out with `fetch-depth: 0`.'
    : "A copy made from a template or an archive has none of Waggle's history. Fetch that " +
      'history, or list your own releases, or none, in scripts/promises/releases.js.';
  throw new Error(`Release ${commit.slice(0, 7)} is not in this repository. ${fix}`);
}

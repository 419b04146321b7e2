// Holds today's engine to its two promises, against every release: programs keep working, and
// stored data keeps opening. The engine is built as it is published, with no internal types.
//
//   api, types, tests, data   runs only these parts
//   --record                  first has each release that has no fixtures write them
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { ENGINE, ROOT } from '../paths.js';
import { findLosses } from './api-losses.js';
import { RELEASES } from './releases.js';
import { GAMES, installEngine, unpackRelease } from './workspace.js';

const TSC = join(ROOT, 'node_modules/typescript/bin/tsc');
const VITEST = join(ROOT, 'node_modules/vitest/vitest.mjs');

/** Each takes an unpacked release, prints what is wrong, and returns whether all is well. */
const PARTS = {
  api({ folder, values }) {
    const report = readFileSync(join(folder, 'packages/engine/waggle-engine.api.md'), 'utf8');
    const losses = findLosses(report, values, join(folder, 'packages'));
    for (const { name, reason } of losses) console.error(`${name}: ${reason}`);
    return losses.length === 0;
  },
  types: (release) => GAMES.map((game) => run(release, TSC, '--project', game)).every(Boolean),
  tests: (release) => run(release, VITEST, 'run', '--exclude', '**/test/browser/**', '/test/'),
  data: (release) => run(release, VITEST, 'run', 'in-release/open.test.ts'),
};

function run({ folder, fixtures }, ...command) {
  const env = { ...process.env, WAGGLE_FIXTURES: fixtures };
  return spawnSync(process.execPath, command, { cwd: folder, env, stdio: 'inherit' }).status === 0;
}

function recordFixtures(release) {
  if (run(release, VITEST, 'run', 'in-release/record.test.ts')) return;
  rmSync(release.fixtures, { recursive: true, force: true });
  throw new Error('The release could not write its fixtures.');
}

const { values: flags, positionals } = parseArgs({
  options: { record: { type: 'boolean' } },
  allowPositionals: true,
});
const parts = positionals.length ? positionals : Object.keys(PARTS);
const unknown = parts.find((part) => !Object.hasOwn(PARTS, part));
if (unknown) throw new Error(`"${unknown}" is not one of ${Object.keys(PARTS).join(', ')}.`);

const results = [];
for (const commit of RELEASES) {
  const name = commit.slice(0, 7);
  const folder = mkdtempSync(join(tmpdir(), 'waggle-release-'));
  const release = { folder, fixtures: join(import.meta.dirname, 'fixtures', name) };
  try {
    unpackRelease(commit, folder);
    const entry = installEngine(join(folder, 'packages/engine'), folder);
    release.values = Object.keys(await import(pathToFileURL(entry)));
    if (flags.record && !existsSync(release.fixtures)) recordFixtures(release);
    installEngine(ENGINE, folder);
    for (const part of parts) results.push({ name, part, isKept: PARTS[part](release) });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

for (const { name, part, isKept } of results) {
  console.log(`${isKept ? 'kept  ' : 'BROKEN'}  release ${name}: ${part}`);
}
process.exitCode = results.every(({ isKept }) => isKept) ? 0 : 1;

// Makes a game that stands alone, from Treasure Hunter, Honey Hill, Pollen Race or the blank starter.
import { execSync } from 'node:child_process';
import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { KINDS } from './kinds.js';
import { planGame, vendored } from './plan.js';

const USAGE = `Usage: npm run new -- <folder> [--platformer | --online | --blank]

  <folder>       where the game goes; no file that is there is overwritten
  --platformer   start from Honey Hill, on a Tiled map, instead of Treasure Hunter
  --online       start from Pollen Race, with a lobby and a server
  --blank        start from a square that moves`;
const FLAGS = ['platformer', 'online', 'blank'];

function readArguments() {
  // pnpm passes on the `--` that npm needs.
  const args = process.argv.slice(2).filter((argument) => argument !== '--');
  const { values, positionals } = parseArgs({ args, strict: false });
  // Without the `--`, npm keeps the flag for itself and puts it in the environment.
  const chosen = FLAGS.filter((flag) => values[flag] ?? process.env[`npm_config_${flag}`]);
  const isUnknown = Object.keys(values).some((flag) => !FLAGS.includes(flag));
  if (positionals.length !== 1 || !positionals[0] || isUnknown || chosen.length > 1) {
    throw new Error(USAGE);
  }
  return {
    kind: KINDS[chosen[0] ?? 'demo'],
    // npm runs a script in the root, and keeps where the user stood in INIT_CWD.
    target: resolve(process.env.INIT_CWD ?? '.', positionals[0]),
  };
}

/** What keeps a new file from `path`: the file itself, or a file where a folder must be. */
function findObstacle(path, mayBeFolder = false) {
  const above = dirname(path) === path ? undefined : findObstacle(dirname(path), true);
  if (above) return above;
  const options = { throwIfNoEntry: false };
  if (mayBeFolder && statSync(path, options)?.isDirectory()) return undefined;
  return lstatSync(path, options) && path;
}

function refuseToOverwrite(target, paths) {
  const obstacles = new Set(paths.map((path) => findObstacle(join(target, path))).filter(Boolean));
  if (!obstacles.size) return;
  const list = [...obstacles].map((path) => `  ${path}\n`).join('');
  throw new Error(
    `Nothing was written, because these exist and would be overwritten:\n${list}` +
      'Choose another folder, or move them away.',
  );
}

function pack({ folder: cwd, tarball }) {
  const folder = mkdtempSync(join(tmpdir(), 'waggle-pack-'));
  try {
    execSync('npm pack --loglevel error', {
      cwd,
      env: { ...process.env, npm_config_pack_destination: folder },
      stdio: 'pipe',
    });
    return readFileSync(join(folder, basename(tarball)));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

try {
  const { kind, target } = readArguments();
  const files = planGame(kind, target);
  const packages = vendored(kind);
  refuseToOverwrite(target, [...files.keys(), ...packages.map(({ tarball }) => tarball)]);
  console.log('Packing the engine…');
  for (const it of packages) files.set(it.tarball, pack(it));
  for (const [path, content] of files) {
    mkdirSync(dirname(join(target, path)), { recursive: true });
    writeFileSync(join(target, path), content, { flag: 'wx' });
  }
  console.log(`Your game is ready:\n\n  cd "${target}"\n  npm install\n  npm run dev\n`);
} catch (error) {
  // When packing fails, tsc's errors are on standard output.
  console.error(`${error.stdout ?? ''}${error.message}`);
  process.exitCode = 1;
}

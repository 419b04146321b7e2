// Decides what a new game holds, and writes nothing.
import { basename, join } from 'node:path';
import { ENGINE, ONLINE, ROOT, readManifest } from '../paths.js';
import { readFolder } from './kinds.js';

const TEMPLATE = join(import.meta.dirname, 'template');
const TOOLS = [
  '@eslint/js',
  '@types/node',
  '@typescript-eslint/eslint-plugin',
  '@typescript-eslint/parser',
  'eslint',
  'fflate',
  // Node has no XML parser, and the engine takes this one for the .tmx maps of a test.
  'jsdom',
  'typescript',
  'vite',
  'vitest',
];
/** Later releases of ESLint bring in packages that ask for Node 22, so npm warns on Node 20. */
const HELD_BACK = { eslint: '~10.9.1' };
/** For playing offline. Nothing in this repository needs them, and they bring 300 packages. */
export const OFFLINE_TOOLS = {
  'vite-plugin-pwa': '^2.0.0',
  'workbox-precaching': '^7.4.1',
  'workbox-range-requests': '^7.4.1',
};
const OFFLINE_FILES = ['scripts/offline.js', 'scripts/service-worker.js'];
const SCRIPTS = {
  dev: 'vite',
  build: 'vite build',
  test: 'vitest run',
  lint: 'eslint --max-warnings 0 .',
  typecheck: 'tsc',
  zip: 'npm run build && node scripts/zip.js',
};

/** The packages that a game keeps packed, so that it needs neither a registry nor this checkout. */
export function vendored({ isOnline }) {
  return (isOnline ? [ENGINE, ONLINE] : [ENGINE]).map((folder) => {
    const { name, version } = readManifest(folder);
    return { name, folder, tarball: `vendor/${name}-${version}.tgz` };
  });
}

/** The content, by path, of each file but the packed ones in a game of that kind in `target`. */
export function planGame(kind, target) {
  const name = packageName(basename(target));
  const files = new Map([...kind.read(), ...readFolder(TEMPLATE), ...(kind.own?.() ?? [])]);
  // A build that a browser kept for playing offline would be turned away from newer matches.
  if (kind.isOnline) for (const path of OFFLINE_FILES) files.delete(path);
  // Under its real name it would take effect in the template's own folder.
  files.set('.gitignore', files.get('gitignore')).delete('gitignore');
  const readme = String(files.get('README.md'));
  files.set('README.md', readme.replace('GAME_NAME', name).replace('FIRST_ADVICE', kind.advice));
  files.set('package.json', `${JSON.stringify(gameManifest(name, kind), null, 2)}\n`);
  return files;
}

/** The nearest name that npm accepts. */
function packageName(folderName) {
  const words = folderName
    .normalize('NFD')
    .replace(/\p{Mark}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return words?.join('-') ?? 'my-game';
}

function gameManifest(name, kind) {
  const root = readManifest(ROOT);
  const ranges = {
    ...root.devDependencies,
    ...readManifest(join(ROOT, 'scripts')).devDependencies,
    ...HELD_BACK,
  };
  const tools = Object.fromEntries(TOOLS.map((tool) => [tool, ranges[tool]]));
  return {
    name,
    version: '0.1.0',
    private: true,
    type: 'module',
    engines: root.engines,
    scripts: kind.isOnline ? { ...SCRIPTS, start: 'vite build && node server.js' } : SCRIPTS,
    dependencies: Object.fromEntries(vendored(kind).map((it) => [it.name, `file:${it.tarball}`])),
    devDependencies: kind.isOnline ? tools : { ...tools, ...OFFLINE_TOOLS },
  };
}

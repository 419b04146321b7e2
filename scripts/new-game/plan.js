// Decides what a new game holds, and writes nothing.
import { basename, join } from 'node:path';
import { ENGINE, ROOT, readManifest } from '../paths.js';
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
const SCRIPTS = {
  dev: 'vite',
  build: 'vite build',
  test: 'vitest run',
  lint: 'eslint --max-warnings 0 .',
  typecheck: 'tsc',
  zip: 'npm run build && node scripts/zip.js',
};

/** Where a game keeps the packed engine, so that it needs neither a registry nor this checkout. */
export const ENGINE_TARBALL = `vendor/waggle-engine-${readManifest(ENGINE).version}.tgz`;

/** The content, by path, of each file but the engine in a game of that kind in `target`. */
export function planGame(kind, target) {
  const name = packageName(basename(target));
  const files = new Map([...kind.read(), ...readFolder(TEMPLATE)]);
  // Under its real name it would take effect in the template's own folder.
  files.set('.gitignore', files.get('gitignore')).delete('gitignore');
  const readme = String(files.get('README.md'));
  files.set('README.md', readme.replace('GAME_NAME', name).replace('FIRST_ADVICE', kind.advice));
  files.set('package.json', `${JSON.stringify(gameManifest(name), null, 2)}\n`);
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

function gameManifest(name) {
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
    scripts: SCRIPTS,
    dependencies: { 'waggle-engine': `file:${ENGINE_TARBALL}` },
    devDependencies: { ...tools, ...OFFLINE_TOOLS },
  };
}

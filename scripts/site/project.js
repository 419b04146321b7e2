// An example as a Vite project that stands alone, which the playground runs and downloads.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ENGINE, EXAMPLES, ROOT, readManifest } from '../paths.js';
import { filesIn } from './places.js';

const SHARED = join(EXAMPLES, 'public');
const TEXT = /\.(ts|js|html|css|json|svg|tm[xj]|ts[xj]|t[xj]|ldtkl?|fnt|xml|txt|md|glsl)$/;
/** Folders of an example that are not part of the game. */
const LEFT_OUT = /^(test|scripts|tools|node_modules|dist)\//;

const { name, version } = readManifest(ENGINE);
export const TARBALL = `${name}-${version}.tgz`;
/** The packages that examples import beside the engine, with their versions. */
export const LIBRARIES = Object.entries(readManifest(EXAMPLES).dependencies).filter(
  ([library]) => library !== name,
);

/** `texts` and `binaries` hold the files by their paths, the latter in Base64. */
export function projectOf(topic) {
  const project = { texts: {}, binaries: {} };
  const { texts, binaries } = project;
  const add = (path, file) => {
    if (TEXT.test(path)) texts[path] = readFileSync(file, 'utf8');
    else binaries[path] = readFileSync(file, 'base64');
  };
  const addFolder = (prefix, folder) => {
    if (!existsSync(folder)) return;
    for (const path of filesIn(folder))
      if (!LEFT_OUT.test(path)) add(prefix + path, join(folder, path));
  };

  addFolder('', join(EXAMPLES, topic));
  addFolder('public/', join(SHARED, topic));
  for (const path of ['style.css', 'icon.svg'])
    if (texts['index.html'].includes(`"../${path}"`)) add(path, join(EXAMPLES, path));
  texts['index.html'] = texts['index.html']
    .replace(/\s*<header>.*<\/header>/s, '')
    .replaceAll('"../', '"./');

  // An example may import a module that is beside its folder, and borrow another's pictures and maps.
  const scripts = Object.keys(texts).filter((path) => path.endsWith('.ts'));
  for (const path of scripts) {
    const up = '../'.repeat(path.split('/').length);
    texts[path] = texts[path].replace(/(?<=from ')([./]+)([\w-]+)(?=\.js')/g, (all, way, name) => {
      if (way !== up) return all;
      add(`${name}.ts`, join(EXAMPLES, `${name}.ts`));
      return (up.slice(3) || './') + name;
    });
  }
  for (const other of readdirSync(SHARED)) {
    const borrowed = new RegExp(`(?<=['\`])\\.\\./(?=${other}/(?!.*\\.js'))`, 'g');
    for (const path of scripts.filter((path) => texts[path].match(borrowed))) {
      texts[path] = texts[path].replace(borrowed, '');
      addFolder(`public/${other}/`, join(SHARED, other));
    }
  }

  const libraries = LIBRARIES.filter(([library]) =>
    scripts.some((path) => texts[path].includes(`'${library}'`)),
  );
  const { vite, typescript } = readManifest(ROOT).devDependencies;
  return {
    ...project,
    tarball: TARBALL,
    libraries: Object.fromEntries(libraries),
    tools: { typescript, vite },
  };
}

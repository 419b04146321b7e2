// Bundles games as a user would: by Vite with its defaults, from the built engine.
import { mkdir, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { build } from 'vite';
import { DEMO, ENGINE } from '../paths.js';

/** The sizes of a game that keeps all of `imports`, and the engine's folders that it holds. */
export async function measureImports(imports, target) {
  const root = await mkdtemp(join(tmpdir(), 'waggle-size-'));
  try {
    await mkdir(join(root, 'node_modules'));
    await symlink(ENGINE, join(root, 'node_modules/waggle-engine'), 'junction');
    const input = join(root, 'game.js');
    await writeFile(input, `import { ${imports} } from 'waggle-engine'; console.log(${imports});`);
    const { output } = await build({
      root,
      logLevel: 'warn',
      build: { write: false, modulePreload: false, target, rolldownOptions: { input } },
    });
    return { ...compress(output), folders: foldersOf(output) };
  } finally {
    await rm(root, { recursive: true });
  }
}

/** The sizes of the demo's scripts. */
export async function measureDemo() {
  const { output } = await build({ root: DEMO, logLevel: 'warn', build: { write: false } });
  return compress(output.filter(({ type }) => type === 'chunk'));
}

/** The bytes that a game downloads at first, and `later`, the gzipped bytes that load on demand. */
function compress(chunks) {
  const first = firstChunks(chunks);
  const later = chunks.filter((chunk) => !first.includes(chunk));
  const total = (some, pack) => some.reduce((sum, { code }) => sum + pack(code).length, 0);
  const gzip = (code) => gzipSync(code, { level: 9 });
  return {
    gzip: total(first, gzip),
    brotli: total(first, brotliCompressSync),
    later: total(later, gzip),
  };
}

/** The entries, and all that they import statically. */
function firstChunks(chunks) {
  const first = new Set(chunks.filter(({ isEntry }) => isEntry));
  for (const { imports } of first) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) first.add(chunk);
  }
  return [...first];
}

/** A dependency counts as a folder. A file of which only comments are left does not count. */
function foldersOf(chunks) {
  const folders = chunks
    .flatMap(({ modules }) => Object.entries(modules))
    .filter(([, { code }]) => code?.replace(/\/\*.*?\*\/|\/\/[^\n]*|\s/gs, ''))
    .map(([id]) => /.*(?:engine\/dist|node_modules)\/([\w-]+\/[\w-]+)/.exec(id)?.[1]);
  return [...new Set(folders.filter(Boolean))];
}

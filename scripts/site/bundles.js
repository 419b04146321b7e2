// The parts of the site that are not pages: the games, the downloads and the playground's runtime.
import { exec } from 'node:child_process';
import { cpSync, renameSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'vite';
import { DEMO, ENGINE, EXAMPLES, ROOT } from '../paths.js';
import { PUBLIC } from './places.js';
import { LIBRARIES, TARBALL } from './project.js';

export async function stageDownloads() {
  // Packing builds the engine, and with it the single file.
  await promisify(exec)('npm pack', { cwd: ENGINE, maxBuffer: 1e8 });
  for (const name of ['waggle.min.js', 'waggle.min.js.map'])
    cpSync(join(ENGINE, 'dist', name), join(PUBLIC, name));
  renameSync(join(ENGINE, TARBALL), join(PUBLIC, TARBALL));
}

export async function stageGames() {
  for (const [root, folder] of [
    [DEMO, 'demo'],
    [EXAMPLES, 'examples'],
  ]) {
    const outDir = join(PUBLIC, folder);
    await build({ root, logLevel: 'error', build: { outDir, emptyOutDir: true } });
  }
  // The site has an index of the examples of its own.
  rmSync(join(PUBLIC, 'examples/index.html'));
  cpSync(join(EXAMPLES, 'icon.svg'), join(PUBLIC, 'icon.svg'));
  cpSync(join(ROOT, 'docs/images/treasure-hunter.png'), join(PUBLIC, 'demo.png'));
}

export async function stageRuntime() {
  await bundle(join(import.meta.dirname, 'playground/frame/index.js'), 'iife', 'frame.js');
  const { resolve } = createRequire(join(EXAMPLES, 'package.json'));
  for (const [name] of LIBRARIES) await bundle(resolve(name), 'es', `libraries/${name}.js`);
}

function bundle(entry, format, fileName) {
  return build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    resolve: { conditions: ['waggle-source', 'browser', 'module'] },
    build: {
      outDir: join(PUBLIC, 'playground'),
      emptyOutDir: false,
      lib: { entry, name: 'waggle', formats: [format], fileName: () => fileName },
      // The inspector shows the names of classes.
      rolldownOptions: { output: { codeSplitting: false, keepNames: true } },
    },
  });
}

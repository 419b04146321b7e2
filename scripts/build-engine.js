// Builds packages/engine/dist: a module with types and maps for each source file, and the whole
// engine as one minified file. The WebGL code in both is shrunk. Arguments go to tsc.
import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { inlineGlConstants } from './inline-gl-constants.js';
import { ENGINE, readManifest } from './paths.js';
import { shrinkShaders } from './shrink-glsl.js';

const DIST = join(ENGINE, 'dist');
const shrink = (code) => inlineGlConstants(shrinkShaders(code));
const { resolve } = createRequire(join(ENGINE, 'package.json'));

// tsc would leave behind the output of files that are gone.
rmSync(DIST, { recursive: true, force: true });
const tsc = [resolve('typescript/bin/tsc'), '--project', ENGINE, ...process.argv.slice(2)];
if (spawnSync(process.execPath, tsc, { stdio: 'inherit' }).status !== 0) process.exit(1);

for (const name of readdirSync(DIST, { recursive: true })) {
  const path = join(DIST, name);
  if (name.endsWith('.js')) writeFileSync(path, shrink(readFileSync(path, 'utf8')));
}

function credit(name, licenseFromEntry) {
  const license = readFileSync(join(dirname(resolve(name)), licenseFromEntry), 'utf8');
  return `Includes ${name}, MIT License, ${/Copyright.*\S/.exec(license)[0]}.`;
}
const banner =
  `/*! Waggle ${readManifest(ENGINE).version}, MIT License. ` +
  `${credit('fzstd', '../LICENSE')} ${credit('color-name', 'LICENSE')} */`;

await build({
  root: ENGINE,
  configFile: false,
  logLevel: 'warn',
  plugins: [
    { name: 'shrink', enforce: 'pre', transform: (code) => ({ code: shrink(code), map: null }) },
  ],
  resolve: { conditions: ['waggle-source', 'browser', 'module'] },
  build: {
    emptyOutDir: false,
    sourcemap: true,
    lib: { entry: 'src/index.ts', formats: ['es'], fileName: () => 'waggle.min.js' },
    rolldownOptions: {
      output: { codeSplitting: false, minify: true, comments: false, postBanner: banner },
    },
  },
});

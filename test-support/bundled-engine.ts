// A page that imports the engine's source makes a request for each of its hundreds of files, which
// takes longer than most tests do. So the test servers put them all in one module, and answer a
// request for any one file with a few lines that pass its exports on.
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build, defaultClientConditions, normalizePath, type Plugin, type Rolldown } from 'vite';

const SOURCE = normalizePath(fileURLToPath(new URL('../packages/engine/src/', import.meta.url)));
const ONLY_FOR_NODE = /\.d\.ts$|\bnode\.ts$|^tools\/vite\//;
const SHARED = '__bundle__';

/** True in the "webgl" project. A test of how Canvas 2D is called skips itself there. */
export const ON_WEBGL = process.env.WAGGLE_RENDERER === 'webgl';

let modules: Promise<Map<string, string>> | undefined;

export function bundledEngine(): Plugin {
  return {
    name: 'bundled-engine',
    enforce: 'pre',
    resolveId: (id) =>
      id.includes(SHARED) ? SOURCE + id.slice(id.lastIndexOf('/') + 1) : undefined,
    async load(id) {
      const code = id.startsWith(SOURCE) && (await (modules ??= bundle())).get(id);
      return code ? { code, map: { mappings: '' } } : undefined;
    },
  };
}

/** The code to serve for each path. */
async function bundle(): Promise<Map<string, string>> {
  const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .map(normalizePath)
    .filter((file) => file.endsWith('.ts') && !ONLY_FOR_NODE.test(file));
  const input = Object.fromEntries(files.map((file) => [file, SOURCE + file]));
  if (ON_WEBGL) input['index.ts'] = fileURLToPath(new URL('webgl-engine.ts', import.meta.url));
  const { output } = (await build({
    root: SOURCE,
    configFile: false,
    logLevel: 'error',
    resolve: { conditions: ['waggle-source', ...defaultClientConditions] },
    build: {
      write: false,
      minify: false,
      modulePreload: false,
      target: 'esnext',
      rolldownOptions: {
        input,
        external: ['fzstd'],
        preserveEntrySignatures: 'strict',
        output: {
          entryFileNames: '[name]',
          chunkFileNames: `${SHARED}[name].js`,
          comments: false,
          codeSplitting: { groups: [{ name: 'engine', test: /engine[\\/]src/ }] },
        },
      },
    },
  })) as Rolldown.RolldownOutput;
  return new Map(
    output.flatMap((file) => (file.type === 'chunk' ? [[SOURCE + file.fileName, file.code]] : [])),
  );
}

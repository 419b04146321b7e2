// Compiles each TypeScript snippet of the documents on its own, in strict mode, against the built
// engine's types. Only `engine` and `canvas` are declared for it. One that opens with a file's name,
// as in `// src/game.ts`, can be imported by the later snippets of its document. Each must also
// pass the lint rule that a game's state lives in fields.
//
//   docs/audio.md …   checks only these documents
import { join, posix } from 'node:path';
import parser from '@typescript-eslint/parser';
import { Linter } from 'eslint';
import ts from 'typescript';
import { findDocuments, findSnippets } from './documents.js';
import { stateInFields } from './new-game/template/scripts/state-in-fields.js';
import { ONLINE } from './paths.js';

const EXTENSIONS = { ts: 'ts', typescript: 'ts', tsx: 'tsx' };
const PREDECLARED = `
  declare const engine: import('waggle-engine').Engine;
  declare const canvas: HTMLCanvasElement;`;

const { options } = ts.convertCompilerOptionsFromJson({
  target: 'ES2022',
  lib: ['ES2023', 'DOM'],
  module: 'preserve',
  moduleDetection: 'force',
  jsx: 'react-jsx',
  types: ['vite/client', 'node'],
  strict: true,
  verbatimModuleSyntax: true,
  skipLibCheck: true,
  noEmit: true,
  paths: {
    'waggle-online': [join(ONLINE, 'dist/index.d.ts')],
    'waggle-online/server': [join(ONLINE, 'dist/server/index.d.ts')],
  },
});

const named = process.argv.slice(2);
const snippets = (named.length ? named : [...findDocuments(), 'packages/engine/README.md'])
  .flatMap(findSnippets)
  .filter(({ language }) => language in EXTENSIONS);

// The files exist only in memory. They seem to be in this folder, so they find its packages.
const here = (name) => join(import.meta.dirname, name).replaceAll('\\', '/');
/** Points each relative import at the latest listing of that file. */
function link(snippet, index) {
  const code = snippet.code.replace(/(?<=from ')\..*(?=\.js')/g, (relative) => {
    const wanted = `${posix.join(posix.dirname(snippet.file ?? ''), relative)}.ts`;
    const found = snippets
      .slice(0, index)
      .findLastIndex(({ path, file }) => path === snippet.path && file === wanted);
    return found < 0 ? relative : `./snippet-${found}`;
  });
  return { ...snippet, code };
}

const files = new Map([
  [here('predeclared.d.ts'), { code: PREDECLARED, path: 'scripts/snippets.js', line: 0 }],
  ...snippets
    .map(link)
    .map((snippet, i) => [here(`snippet-${i}.${EXTENSIONS[snippet.language]}`), snippet]),
]);
const host = ts.createCompilerHost(options);
host.fileExists = (name) => files.has(name) || ts.sys.fileExists(name);
host.readFile = (name) => files.get(name)?.code ?? ts.sys.readFile(name);
const errors = ts.getPreEmitDiagnostics(ts.createProgram([...files.keys()], options, host));

for (const { file, start, messageText } of errors) {
  const { path = file?.fileName, line = 0 } = files.get(file?.fileName) ?? {};
  const place = file
    ? `${path}:${line + file.getLineAndCharacterOfPosition(start).line + 1}`
    : 'tsc';
  console.error(`${place}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`);
}

const lint = { ...stateInFields, files: ['*.ts', '*.tsx'], languageOptions: { parser } };
const hiddenState = snippets.flatMap(({ code, path, line, language }) =>
  new Linter()
    .verify(code, lint, `snippet.${EXTENSIONS[language]}`)
    .map((problem) => `${path}:${line + problem.line}: ${problem.message}`),
);
for (const problem of hiddenState) console.error(problem);

const count = errors.length + hiddenState.length;
console.log(`${snippets.length} snippets, ${count} errors.`);
process.exitCode = count || !snippets.length ? 1 : 0;

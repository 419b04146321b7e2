// Modules reach the core's hidden parts only through its seams. ESLint refuses their deep imports;
// this refuses their use of an @internal member, which takes the type checker.
import { join, relative, sep } from 'node:path';
import ts from 'typescript';
import { beforeAll, expect, test } from 'vitest';

const source = join(import.meta.dirname, '../packages/engine/src');
const TRESPASSER = join(source, 'text/trespasser.ts');
const TRESPASSES = `
  import type { Engine } from '../core/index.js';
  import type { Renderer } from '../core/graphics/index.js';
  export function trespass(engine: Engine, renderer: Renderer): unknown[] {
    const { lastMoved, pointer: { held: buttons } } = engine.input;
    return [lastMoved, buttons, engine.world?.hasMoved, engine.input['interceptKey'], renderer.root, engine.input.pointer.x];
  }`;

const pathOf = (file: ts.SourceFile) => relative(source, file.fileName).split(sep).join('/');
const isInCore = (file: ts.SourceFile) => /^core\/(?!tasks)/.test(pathOf(file));
/** The modules that draw other views and surfaces work with the renderer, its state and cameras whole. */
const isOpen = (file: ts.SourceFile) => /\/(renderer|draw-state|camera)\.ts$/.test(file.fileName);
const isInternal = (node: ts.Node) =>
  ts.getJSDocTags(node).some((tag) => tag.tagName.text === 'internal');

let found: string[];

beforeAll(() => {
  const config = ts.getParsedCommandLineOfConfigFile(join(source, '../tsconfig.json'), undefined, {
    ...ts.sys,
    onUnRecoverableConfigFileDiagnostic: ({ messageText }) => expect.fail(String(messageText)),
  })!;
  const host = ts.createCompilerHost(config.options, true);
  host.readFile = (path) => (relative(path, TRESPASSER) ? ts.sys.readFile(path) : TRESPASSES);
  found = findTrespasses(ts.createProgram([...config.fileNames, TRESPASSER], config.options, host));
}, 60_000);

function eachNode(node: ts.Node, visit: (node: ts.Node) => void) {
  visit(node);
  node.forEachChild((child) => eachNode(child, visit));
}

function findTrespasses(program: ts.Program) {
  const checker = program.getTypeChecker();
  const files = program.getSourceFiles().filter((file) => !pathOf(file).startsWith('..'));
  const internals = new Set<ts.Node>();
  // Asking the checker is slow, so it is asked only about these names.
  const names = new Set<string>();
  for (const file of files.filter((file) => isInCore(file) && !isOpen(file))) {
    eachNode(file, (node) => {
      if (!(ts.isClassElement(node) || ts.isTypeElement(node)) || !node.name || !isInternal(node))
        return;
      internals.add(node);
      names.add(node.name.getText());
    });
  }

  const trespasses: string[] = [];
  for (const file of files.filter((file) => !isInCore(file))) {
    eachNode(file, (node) => {
      if (!(ts.isIdentifier(node) || ts.isStringLiteral(node)) || !names.has(node.text)) return;
      const member = ts.isBindingElement(node.parent)
        ? checker.getTypeAtLocation(node.parent.parent).getProperty(node.text)
        : checker.getSymbolAtLocation(node);
      if (member?.declarations?.some((declaration) => internals.has(declaration))) {
        trespasses.push(`${pathOf(file)}: ${node.text}`);
      }
    });
  }
  return trespasses;
}

const isPlanted = (trespass: string) => trespass.startsWith('text/trespasser.ts');

test('no opt-in module uses an internal member of the core', () => {
  expect(found.filter((trespass) => !isPlanted(trespass))).toEqual([]);
});

test('such a use is found, however it is written', () => {
  expect(found.filter(isPlanted)).toEqual(
    ['lastMoved', 'held', 'hasMoved', 'interceptKey'].map((name) => `text/trespasser.ts: ${name}`),
  );
});

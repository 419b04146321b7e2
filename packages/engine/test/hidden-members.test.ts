// A game may give its subclass any name that the published types leave free. So whatever the engine
// keeps on an object that a game can construct is declared there, or has no name: a symbol or `#`.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import * as waggle from '../src/index.js';
import { classes, engine, make } from './exported-classes.js';

const SOURCE = join(import.meta.dirname, '../src');
const sources = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.ts'))
  .map((path) => readFileSync(join(SOURCE, path), 'utf8'));

const declared = new Map<string, string[]>();

/** The members that the class has in the declarations that the build writes. */
function declaredBy(name: string) {
  if (declared.has(name)) return declared.get(name)!;
  const files = sources.filter((text) =>
    RegExp(`^export (abstract )?class ${name}\\b`, 'm').test(text),
  );
  expect(files.length, `the files that define ${name}`).toBe(1);
  const compilerOptions = { stripInternal: true, target: ts.ScriptTarget.ES2022 };
  const { outputText } = ts.transpileDeclaration(files[0]!, { compilerOptions });
  const { statements } = ts.createSourceFile('types.d.ts', outputText, ts.ScriptTarget.Latest);
  const { members } = statements
    .filter(ts.isClassDeclaration)
    .find((it) => it.name?.text === name)!;
  const names = members.flatMap(({ name }) => (name && ts.isIdentifier(name) ? name.text : []));
  declared.set(name, names);
  return names;
}

function hiddenMembersOf(instance: object) {
  const found = new Set(Object.keys(instance));
  const allowed = ['constructor'];
  let prototype = Object.getPrototypeOf(instance);
  while (prototype !== Object.prototype && prototype !== Error.prototype) {
    for (const key of Object.getOwnPropertyNames(prototype)) found.add(key);
    allowed.push(...declaredBy(prototype.constructor.name));
    prototype = Object.getPrototypeOf(prototype);
  }
  if (instance instanceof Error) allowed.push('name', 'message');
  return [...found].filter((key) => !allowed.includes(key) && !key.startsWith('#'));
}

test.each(classes)('%s has no named member that its type leaves out', (name, Class) => {
  const instance = make(name);
  expect(instance).toBeInstanceOf(Class);
  // Some members are only set in use.
  if (instance instanceof waggle.Entity && !instance.parent) engine.stage.add(instance);
  engine.step();
  expect(hiddenMembersOf(instance)).toEqual([]);
});

test('an internal member is found', () => {
  expect(hiddenMembersOf(waggle.after(engine, 1, () => {}))).toContain('advance');
});

test("a panel's subclass keeps its own theme, wanted and arrange", () => {
  class Poster extends waggle.Panel {
    theme = 'western';
    wanted = 'Billy';
    arranged = 0;
    arrange() {
      this.arranged++;
    }
  }
  const [poster, panel] = [Poster, waggle.Panel].map(
    (Kind) => new Kind({ children: [new waggle.Button('OK')] }),
  );
  engine.hud.add(new waggle.Row({ children: [poster!, panel!] }));
  engine.step();
  const { width, height } = panel!;
  expect(height).toBe(76);
  expect(poster).toMatchObject({ width, height, theme: 'western', wanted: 'Billy', arranged: 0 });
});

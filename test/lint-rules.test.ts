// Lints a scratch workspace with the real configuration, to show that each rule can fire.
import { copyFile, mkdir, mkdtemp, realpath, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ESLint } from 'eslint';
import { afterAll, beforeAll, expect, test } from 'vitest';

const repository = join(import.meta.dirname, '..');
const engine = 'packages/engine/src';
const demo = 'packages/demo-treasure-hunter/src';
const examples = 'packages/examples/jump';
const STATE_RULE = 'scripts/new-game/template/scripts/state-in-fields.js';

const value = 'export const value = 1; export type Value = number;';
const from = (path) => `export { value } from '${path}';`;
const use = (expression) => `export const result = ${expression};`;

const neighbours = {
  [`${engine}/index.ts`]: value,
  [`${engine}/core/index.ts`]: value,
  [`${engine}/text/index.ts`]: value,
  [`${engine}/core/loop.ts`]: value,
  [`${engine}/core/support/check.ts`]: value,
  [`${engine}/core/seams.ts`]: value,
  [`${engine}/core/hidden.ts`]: value,
  [`${engine}/core/page/fit.ts`]: value,
  [`${engine}/play/ui/seams.ts`]: value,
  [`${engine}/play/ui/index.ts`]: value,
  [`${engine}/play/ui/button.ts`]: value,
  [`${engine}/core/egg.ts`]: `${value} export * from './hen.js';`,
  [`${engine}/core/parent.ts`]: `${value} export * from './child.js';`,
  [`${engine}/core/pong.ts`]: `import { ping } from './ping.js'; export const pong = [ping];`,
};

const PATHS = 'import-x/no-restricted-paths';
const IMPORTS = 'no-restricted-imports';
const MATH = 'no-restricted-properties';
const SYNTAX = 'no-restricted-syntax';
const CLOCK = 'no-restricted-globals';

/** A folder or a file, its code, and the rules that it breaks. */
const cases = [
  ...[demo, examples, 'packages/starter/src'].map((folder) => [
    folder,
    'export class A { #b = 1; c = this.#b; }',
    'waggle/state-in-fields',
  ]),
  [`${engine}/core/hen.ts`, from('./egg.js'), 'import-x/no-cycle'],
  [
    `${engine}/core/ping.ts`,
    `import { pong } from './pong.js'; export const ping = [pong];`,
    'import-x/no-cycle',
  ],
  [`${engine}/core/child.ts`, `import type { Value } from './parent.js'; export type A = Value;`],

  ...['core', 'files/assets', 'time/motion', 'drawing/views', 'text', 'world/path'].map(
    (module) => [
      `${engine}/${module}`,
      from(`${module.replace(/\w+/g, '..')}/play/ui/index.js`),
      PATHS,
    ],
  ),
  [`${engine}/core`, from('../index.js'), PATHS],
  [`${engine}/core`, use(`import('../play/ui/index.js')`), PATHS],
  [`${engine}/core`, from('waggle-engine'), IMPORTS],
  [`${engine}/core/input`, from('../loop.js')],
  [`${engine}/core/support`, from('../index.js'), PATHS],
  [`${engine}/core/support`, `export type { Value } from '../loop.js';`, PATHS],
  [`${engine}/core/support`, from('./check.js')],

  [`${engine}/play/ui`, from('../../core/loop.js'), PATHS],
  [`${engine}/play/ui/widgets`, from('../../../core/loop.js'), PATHS],
  [`${engine}/play/audio`, from('../ui/button.js'), PATHS],
  [`${engine}/play/audio`, from('../ui/index.js')],
  [`${engine}/tools/debug`, from('../../play/ui/button.js'), PATHS],
  [`${engine}/tools/debug`, from('../../play/ui/index.js')],
  [`${engine}/tools/debug`, from('../../play/ui/seams.js')],
  [`${engine}/play/ui`, from('../../core/index.js')],
  [`${engine}/play/ui`, from('../../core/seams.js')],
  [`${engine}/play/ui`, from('../../core/hidden.js'), PATHS],
  [`${engine}/play/ui`, from('../../core/page/fit.js'), PATHS],
  [`${engine}/play/ui`, from('../../core/support/check.js')],
  [`${engine}/play/ui/widgets`, from('../button.js')],

  ...[demo, examples].flatMap((game) => [
    [game, from('waggle-engine')],
    [game, from('./rules.js')],
    [game, from('waggle-engine/src/core/loop.js'), IMPORTS],
    [game, from('../../engine/src/index.js'), IMPORTS],
    [game, from('another-library'), IMPORTS],
  ]),

  ...[`${engine}/core`, `${engine}/play/ui`, demo, examples].flatMap((folder) => [
    [folder, use('Math.sin(1)'), MATH],
    [folder, use('Math.hypot(3, 4)'), MATH],
    [folder, use('Math.random()'), MATH],
    [folder, use('2 ** 0.5'), SYNTAX],
    [folder, use('Date.now()'), CLOCK],
    [folder, use('performance.now()'), CLOCK],
    [folder, use('window.performance.now()'), CLOCK],
    [folder, use('Math.sqrt(2)')],
    [folder, `document.body.innerHTML = 'text';`, SYNTAX],
    [folder, use(`eval('1')`), 'no-eval'],
    [folder, use(`new Function('')`), 'no-new-func'],
  ]),

  ...['core/graphics/renderer.ts', 'tools/debug'].map((drawing) => [
    `${engine}/${drawing}`,
    use('Math.sin(performance.now()) ** 2'),
  ]),
  [`${engine}/tools/debug`, `document.body.innerHTML = 'text';`, SYNTAX],
  [demo, `${use('Math.sin(1)')} // eslint-disable-line ${MATH} -- only drawn`],
  [
    demo,
    `${use('Math.sin(1)')} // eslint-disable-line ${MATH}`,
    '@eslint-community/eslint-comments/require-description',
  ],

  [demo, 'export const a: any = 1;', '@typescript-eslint/no-explicit-any'],
  [demo, 'export function f() {}', '@typescript-eslint/explicit-function-return-type'],
  [demo, use('[1][0]!')],
  ['packages/engine/test', 'export function f() { return Math.sin(1); }'],
  ['packages/engine/test', 'const unused = 1;', '@typescript-eslint/no-unused-vars'],
].map(([place, code, ...rules], index) => {
  const path = place.endsWith('.ts') ? place : `${place}/case-${index}.ts`;
  return { place, path, code, rules };
});

let root;
let eslint;

beforeAll(async () => {
  root = await realpath(await mkdtemp(join(tmpdir(), 'waggle-lint-')));
  await symlink(join(repository, 'node_modules'), join(root, 'node_modules'), 'junction');
  for (const name of ['package.json', 'eslint.config.js', '.eslintrc.cjs', STATE_RULE]) {
    await mkdir(dirname(join(root, name)), { recursive: true });
    await copyFile(join(repository, name), join(root, name));
  }
  const files = [...Object.entries(neighbours), ...cases.map(({ path, code }) => [path, code])];
  for (const [path, code] of files) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), code);
  }
  eslint = new ESLint({ cwd: root });
});

afterAll(() => rm(root, { recursive: true }));

test.each(cases)('$place: $code breaks $rules', async ({ path, rules }) => {
  const [{ messages }] = await eslint.lintFiles(path);
  expect(messages.map(({ ruleId, message }) => ruleId ?? message)).toEqual(rules);
});

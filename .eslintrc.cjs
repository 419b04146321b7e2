const { existsSync, readdirSync } = require('node:fs');
const { join } = require('node:path');
const { createNodeResolver } = require('eslint-plugin-import-x');

const ENGINE = 'packages/engine/src';
const GAMES = ['packages/demo-treasure-hunter', 'packages/examples'];

/** Lowest first. A group imports only itself and those before it. */
const GROUPS = ['core', 'files', 'time', 'drawing', 'text', 'world', 'play', 'tools'];

const foldersOf = (group) =>
  readdirSync(join(__dirname, ENGINE, group), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => `${group}/${entry.name}`);
/** A group with an index is one module. In any other, each folder is. */
const modulesOf = (group) =>
  existsSync(join(__dirname, ENGINE, group, 'index.ts')) ? [group] : foldersOf(group);

const TESTS = ['**/test/**'];
const NOT_SHIPPED = [...TESTS, '**/*.config.*', 'packages/*/{art,scripts,tools}/**'];
const DRAWING = ['core/graphics/renderer.ts', 'tools/debug/**', 'tools/devtools/**'];

const doorsOf = (group) =>
  (group === 'core' ? [group, ...foldersOf(group)] : modulesOf(group)).flatMap((folder) => [
    `${folder}/index.ts`,
    `${folder}/seams.ts`,
  ]);

const layers = [
  {
    target: `${ENGINE}/core/support`,
    from: ENGINE,
    except: ['core/support'],
    message: 'support holds leaves, which import nothing outside it.',
  },
  ...GROUPS.flatMap((group, level) =>
    modulesOf(group).map((module) => ({
      target: `${ENGINE}/${module}`,
      from: ENGINE,
      except: [module, 'core/support', ...GROUPS.slice(0, level + 1).flatMap(doorsOf)],
      message: `Imports run one way (${GROUPS.join(' < ')}), through an index.js or seams.js.`,
    })),
  ),
];

const markup = {
  selector:
    'MemberExpression[property.name=/^(innerHTML|outerHTML|insertAdjacentHTML|setHTMLUnsafe)$/]',
  message: 'Text must stay text: use textContent or create elements.',
};

// A replay is exact only if game state has the same bits in every browser and in Node.
const UNPORTABLE_MATH = [
  ...['sin', 'cos', 'tan', 'asin', 'acos', 'atan', 'atan2'],
  ...['sinh', 'cosh', 'tanh', 'asinh', 'acosh', 'atanh'],
  ...['pow', 'exp', 'expm1', 'log', 'log1p', 'log2', 'log10', 'cbrt', 'hypot'],
];
const unportable =
  "It differs between browsers: use arithmetic, Math.sqrt or the engine's sin, cos and atan2.";
const clock = 'A clock cannot be replayed: add up dt instead.';

/** Lets a game import the engine's entry point, its own files and `libraries`. */
function gameImports(...libraries) {
  const regex = `^(?![./]|(${['waggle-engine', ...libraries].join('|')})$)|/engine/(src|dist)/`;
  const message = "A game imports only 'waggle-engine' and its own files.";
  return { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] };
}

module.exports = {
  root: true,
  reportUnusedDisableDirectives: true,
  parser: '@typescript-eslint/parser',
  parserOptions: { ecmaVersion: 'latest', sourceType: 'module' },
  plugins: ['@typescript-eslint', 'import-x', '@eslint-community/eslint-comments'],
  extends: ['eslint:recommended', 'plugin:@typescript-eslint/strict'],
  settings: {
    'import-x/extensions': ['.ts', '.js'],
    'import-x/resolver-next': [createNodeResolver({ extensionAlias: { '.js': ['.ts', '.js'] } })],
  },
  rules: {
    eqeqeq: ['error', 'always', { null: 'ignore' }],
    'no-eval': 'error',
    'no-new-func': 'error',
    '@eslint-community/eslint-comments/require-description': 'error',
    // With noUncheckedIndexedAccess, `!` is how a read within bounds is written.
    '@typescript-eslint/no-non-null-assertion': 'off',
    // `import { type A }` still loads the file, so it could close a cycle unseen.
    '@typescript-eslint/no-import-type-side-effects': 'error',
    '@typescript-eslint/no-unused-vars': [
      'error',
      { argsIgnorePattern: '^_', ignoreRestSiblings: true },
    ],
  },
  overrides: [
    { files: ['*.js', '*.mjs', '*.cjs'], env: { es2022: true, node: true, browser: true } },
    { files: ['*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
    {
      files: ['*.ts'],
      excludedFiles: TESTS,
      rules: {
        '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      },
    },
    {
      files: ['packages/**/*.{ts,js}'],
      excludedFiles: NOT_SHIPPED,
      rules: {
        'import-x/no-cycle': ['error', { ignoreExternal: true }],
        'no-implied-eval': 'error',
        'no-restricted-syntax': [
          'error',
          markup,
          { selector: '[operator="**"], [operator="**="]', message: unportable },
        ],
        'no-restricted-properties': [
          'error',
          ...UNPORTABLE_MATH.map((property) => ({ object: 'Math', property, message: unportable })),
          { object: 'Math', property: 'random', message: 'It has no seed: use engine.random.' },
        ],
        'no-restricted-globals': [
          'error',
          {
            globals: ['Date', 'performance'].map((name) => ({ name, message: clock })),
            checkGlobalObject: true,
          },
        ],
      },
      env: { browser: true, es2022: true },
    },
    {
      files: DRAWING.map((path) => `${ENGINE}/${path}`),
      rules: {
        'no-restricted-syntax': ['error', markup],
        'no-restricted-properties': 'off',
        'no-restricted-globals': 'off',
      },
    },
    {
      files: [`${ENGINE}/**/*.ts`],
      // The entry point passes everything on, `defineResource` included.
      excludedFiles: [`${ENGINE}/{index,node}.ts`],
      rules: {
        'import-x/no-restricted-paths': ['error', { basePath: __dirname, zones: layers }],
        'no-restricted-imports': [
          'error',
          {
            paths: [
              { name: 'waggle-engine', message: 'Inside the engine, import by relative path.' },
            ],
            patterns: [
              {
                group: ['**/index.js'],
                importNames: ['defineResource'],
                message:
                  "Use engineResource from core/seams.js: checksums cover a game's resources.",
              },
            ],
          },
        ],
      },
    },
    {
      files: GAMES.map((game) => `${game}/**/*.{ts,js}`),
      excludedFiles: NOT_SHIPPED,
      rules: gameImports(),
    },
    {
      files: ['packages/examples/stacking/physics.ts'],
      rules: gameImports('@dimforge/rapier2d-deterministic-compat'),
    },
  ],
};

import { defaultClientConditions, defaultServerConditions } from 'vite';
import type { TestProjectInlineConfiguration } from 'vitest/config';

/** Resolves `waggle-engine` to its source, in jsdom and in Node. */
const shared = {
  resolve: { conditions: ['waggle-source', ...defaultClientConditions] },
  ssr: { resolve: { conditions: ['waggle-source', ...defaultServerConditions] } },
};
const seed = './test-support/setup/seed.ts';
/** A `*.slow.test.ts` file runs only when the command line asks for slow ones by name. */
const slow = process.argv.some((word) => word.includes('.slow')) ? [] : ['**/*.slow.test.ts'];

const browser = {
  include: ['test/browser/**/*.test.ts', 'packages/*/test/browser/**/*.test.ts'],
  exclude: ['**/node_modules/**', ...slow],
  globalSetup: './test-support/setup/require-browser.ts',
  setupFiles: [seed, './test-support/setup/browser.ts'],
  testTimeout: 180_000,
  hookTimeout: 180_000,
  expect: { poll: { timeout: 60_000 } },
};

/** The tests of pictures, once more on WebGL. They run only with `--project webgl`. */
const webgl = {
  ...browser,
  name: 'webgl',
  env: { WAGGLE_RENDERER: 'webgl' },
  include: [
    'packages/engine/test/browser/{assets-frames,graphics-*,looks*,ldtk,particles,tilemap*,views,ui-page,touch-buttons,debug}.test.ts',
    'packages/examples/test/browser/pages.slow.test.ts',
  ],
  exclude: ['**/node_modules/**'],
};

/** Tests are found by their place, so a new package needs no entry here. */
export default [
  {
    ...shared,
    test: {
      name: 'unit',
      // Each file starts afresh, and a thread starts sooner than a process.
      pool: 'threads',
      include: ['test/**/*.test.ts', 'packages/*/test/**/*.test.ts'],
      exclude: ['**/test/browser/**', '**/node_modules/**', ...slow],
      setupFiles: [seed],
      testTimeout: 60_000,
      hookTimeout: 60_000,
    },
  },
  { ...shared, test: { ...browser, name: 'browser' } },
  ...(process.argv.includes('webgl') ? [{ ...shared, test: webgl }] : []),
] satisfies TestProjectInlineConfiguration[];

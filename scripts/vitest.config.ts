import { defineConfig } from 'vitest/config';

/** The slow checks of what a stranger gets. They install from the npm registry. */
export default defineConfig({
  test: {
    root: `${import.meta.dirname}/..`,
    include: ['scripts/test/*.test.ts'],
    globalSetup: './test-support/setup/require-browser.ts',
    setupFiles: './test-support/setup/browser.ts',
    // Several of them build the checkout's own `dist`, which two must not do at once.
    maxWorkers: 1,
    testTimeout: 900_000,
    hookTimeout: 900_000,
    expect: { poll: { timeout: 60_000 } },
  },
});

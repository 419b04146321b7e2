import { expect } from 'vitest';
import { useBrowser, type BrowserName } from '../../../../../test-support/index.js';

/** Call it in a `describe`. The function that it returns opens a page that has `window.tiny`. */
export function useTinyGames(browser: BrowserName) {
  const open = useBrowser(browser);
  return async () => {
    const page = await open();
    await page.run(async () => {
      await window.importFile('packages/engine/test/drawing/views/tiny-games.ts');
    });
    return page;
  };
}

export type OpenTiny = ReturnType<typeof useTinyGames>;

/** Matches a color whose channels are each within `slack` of these. */
export function about(channels: number[], slack = 2) {
  return channels.map((wanted) =>
    expect.toSatisfy((got: number) => Math.abs(got - wanted) <= slack, `about ${wanted}`),
  );
}

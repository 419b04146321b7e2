import type { FrameLocator, Page } from 'playwright-core';
import { expect } from 'vitest';
import {
  failOnConsoleErrors,
  openPage,
  screenshot,
  type PageOptions,
} from '../../test-support/index.js';

/** Opens a page on which a console error or a failed request fails the test. */
export async function visit(url: string, options?: PageOptions): Promise<Page> {
  const page = await openPage(undefined, options);
  failOnConsoleErrors(page);
  await page.goto(url);
  return page;
}

/** Waits until the first canvas shows at least this many colors. */
export async function expectDrawing(within: Page | FrameLocator, colors = 2): Promise<void> {
  const countColors = async (): Promise<number> => {
    const { width, height, at } = await screenshot(within.locator('canvas').first());
    const seen = new Set<string>();
    // The outermost pixels may blend with the page.
    for (let y = 12; y < height - 12; y += 2) {
      for (let x = 12; x < width - 12; x += 2) seen.add(at(x, y));
    }
    return seen.size;
  };
  await expect
    .poll(countColors, { message: 'colors on the canvas' })
    .toBeGreaterThanOrEqual(colors);
}

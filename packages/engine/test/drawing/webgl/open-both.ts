import { useBrowser, type BrowserName } from '../../../../../test-support/index.js';

/** Headless Firefox has no WebGL without a GPU. These two have it in software, each its own. */
export const WEBGL_BROWSERS = ['Chromium', 'WebKit'] as const;

/** The function that it returns opens a page that has `window.both` and `window.tiny`. */
export function useBothRenderers(name: BrowserName) {
  const open = useBrowser(name);
  return async () => {
    const page = await open();
    await page.run(async () => {
      await window.importFile('packages/engine/test/drawing/webgl/scenes.ts');
    });
    return page;
  };
}

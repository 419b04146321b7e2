import { useBrowser } from '../../../../test-support/index.js';
import type {} from './scenes.js';

/** The function that it returns opens a page that has `window.both` and `window.tiny`. */
export function useBothRenderers() {
  const open = useBrowser('Chromium');
  return async () => {
    const page = await open();
    await page.run(async () => {
      await window.importFile('packages/engine/test/webgl/scenes.ts');
    });
    return page;
  };
}

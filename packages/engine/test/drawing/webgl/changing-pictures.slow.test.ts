import { describe, expect, test } from 'vitest';
import { useBrowser } from '../../../../../test-support/index.js';
import type * as InPage from './changing-pictures.js';
import { WEBGL_BROWSERS } from './open-both.js';

describe.each(WEBGL_BROWSERS)('in %s', (name) => {
  const open = useBrowser(name);

  test('both renderers show a picture as it is now, however it was changed', async () => {
    const page = await open();
    const found = await page.run(async () => {
      const file = await window.importFile(
        'packages/engine/test/drawing/webgl/changing-pictures.ts',
      );
      const { findDifferences, shrinkBeforeAndAfter } = file as typeof InPage;
      return { differences: await findDifferences(), shrunk: await shrinkBeforeAndAfter() };
    });
    expect(found).toEqual({ differences: [], shrunk: ['rg', 'rg'] });
  }, 180_000);
});

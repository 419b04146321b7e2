import { expect, test } from 'vitest';
import { openBlank } from '../../../../test-support/index.js';

test('a page that unloads during its first save leaves a run, and one that stays leaves no other', async () => {
  const page = await openBlank();
  const found = await page.evaluate(`(async () => {
    const { pageHost } = await import('/packages/engine/src/tools/devtools/page-host.ts');
    await pageHost().save('first');
    const firstTicket = { ...sessionStorage };
    await pageHost().save('second');
    const secondTicket = { ...sessionStorage };
    Object.assign(sessionStorage, firstTicket);
    const leftOver = await pageHost().load();
    Object.assign(sessionStorage, secondTicket);

    // The database is written, and no more of the page's code runs.
    await new Promise((resolve) => {
      Storage.prototype.setItem = () => {
        throw resolve();
      };
      pageHost().save('third').catch(() => {});
    });
    return [leftOver, await pageHost().load()];
  })()`);
  expect(found).toEqual([undefined, 'second']);
});

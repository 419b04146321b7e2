import { expect, test } from 'vitest';
import { openPage, serveBuild, serveDev } from '../../../../test-support/index.js';

const PACKAGE = 'packages/demo-treasure-hunter';

test('the dev server has the debug overlay and a recorder', async () => {
  const page = await openPage(await serveDev(PACKAGE));
  await page.getByRole('button', { name: 'Play' }).waitFor();
  await page.keyboard.press('Backquote');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: '5 Save' }).click();
  expect((await download).suggestedFilename()).toMatch(/^recording-\d+\.json$/);
});

test('the build has neither', async () => {
  const page = await openPage(await serveBuild(PACKAGE));
  const code = await page.evaluate(async () => (await fetch(document.scripts[0]!.src)).text());
  expect(code).toContain('Get the treasure!');
  expect(code).not.toMatch(/Debug tools|waggle-recording/);
});

import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import {
  failOnConsoleErrors,
  nextFrames,
  openPage,
  serveBuild,
} from '../../../../test-support/index.js';

test('the example replays its run, and its overlay saves it, under a strict CSP', async () => {
  const policy = { 'Content-Security-Policy': "default-src 'self'" };
  const page = await openPage(`${await serveBuild('packages/examples', '/', policy)}replay/`);
  failOnConsoleErrors(page);
  const save = async () => {
    const download = page.waitForEvent('download');
    await page.keyboard.press('Digit5');
    return JSON.parse(await readFile(await (await download).path(), 'utf8'));
  };
  const button = page.getByRole('button', { name: 'Replay' });
  await button.waitFor();
  await page.keyboard.down('ArrowLeft');
  await nextFrames(page, 70);
  await page.keyboard.up('ArrowLeft');
  await page.keyboard.press('Backquote');
  const first = await save();

  // The new engine comes with its overlay closed.
  await page.keyboard.press('KeyR');
  await page.getByRole('group', { name: 'Debug tools' }).waitFor({ state: 'detached' });
  await page.keyboard.press('Backquote');
  await nextFrames(page, first.steps + 30);
  const second = await save();
  expect(first.checksums.length).toBeGreaterThan(0);
  expect(second.checksums.slice(0, first.checksums.length)).toEqual(first.checksums);
});

import { expect, test } from 'vitest';
import { openBlank } from '../../../../test-support/index.js';

test('when localStorage is really full, the earlier save still loads', async () => {
  const page = await openBlank();
  const outcome = await page.evaluate(() => {
    const engine = window.waggle.Engine.headless();
    const slot = new window.waggle.SaveSlot('game', { engine, version: 1, defaults: '' });
    return [slot.save('earlier'), slot.save('x'.repeat(20_000_000)), slot.load()];
  });
  expect(outcome).toMatchObject([{ ok: true }, { ok: false, reason: 'full' }, 'earlier']);
});

test('in a sandboxed frame, where storage is blocked, nothing throws', async () => {
  const page = await openBlank({ html: '<iframe sandbox="allow-scripts"></iframe>' });
  const engineUrl = new URL('/packages/engine/src/index.ts', page.url()).href;
  // The frame has no origin, so the test's server must let it import.
  await page.route('**/*', async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      headers: { ...response.headers(), 'access-control-allow-origin': '*' },
    });
  });
  const outcome = await page.frames()[1]!
    .evaluate(`import('${engineUrl}').then(({ Engine, SaveSlot }) => {
    const engine = Engine.headless();
    const slot = new SaveSlot('game', { engine, version: 1, defaults: 'fresh' });
    return [slot.load(), slot.problem, slot.save('new')];
  })`);
  const blocked = { reason: 'unavailable', message: expect.stringContaining('sandboxed') };
  expect(outcome).toMatchObject(['fresh', blocked, { ok: false, ...blocked }]);
});

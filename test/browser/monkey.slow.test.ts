// A seeded monkey uses real games in Chromium: no exception, and no stuck key, press or drag.
// For speed its events are dispatched inside the page, and it runs the animation frames by hand.
//
// The long run: WAGGLE_MONKEY_EVENTS=100000 npx vitest run test/browser/monkey.slow.test.ts
// WAGGLE_MONKEY_SEED chooses other events.
import { expect, test } from 'vitest';
import { openBlank } from '../../test-support/index.js';

const EVENTS = Number(process.env.WAGGLE_MONKEY_EVENTS ?? 2000);
const SEED = Number(process.env.WAGGLE_MONKEY_SEED ?? 1);
const timeout = 180_000 + EVENTS * 30;

async function run(folder: string, name: string, ...given: unknown[]) {
  const html = '<main style="width: 500px; height: 500px; margin: 20px"><canvas></canvas></main>';
  const page = await openBlank({ html, folder, hasTouch: true });
  const result = await page.evaluate<Record<string, number>>(
    `import('/test/browser/in-page/monkey-runs.ts').then((runs) =>
      runs.${name}(...${JSON.stringify([...given, SEED, EVENTS])}))`,
  );
  return result;
}

test('the demo stands it, and the whole run replays exactly', { timeout }, async () => {
  const seen = await run('packages/demo-treasure-hunter/public', 'throughDemo');
  expect(seen.scenes).toBeGreaterThan(EVENTS / 200);
  expect(seen.click).toBeGreaterThan(EVENTS / 200);
  expect(seen.menus).toContain('Paused');
});

test('the gallery stands it', { timeout }, async () => {
  const seen = await run('packages/examples/widgets', 'throughExample', 'widgets');
  for (const type of ['click', 'change', 'scroll'])
    expect(seen[type]).toBeGreaterThan(EVENTS / 200);
});

test('the inventory, with its dragging, stands it', { timeout }, async () => {
  const seen = await run('packages/examples/inventory', 'throughExample', 'inventory');
  expect(seen.drag_start).toBeGreaterThan(EVENTS / 200);
});

test('Wicklings, from its title into its runs, stands it', { timeout }, async () => {
  const seen = await run('packages/examples/public/wicklings', 'throughExample', 'wicklings');
  expect(seen.click).toBeGreaterThan(EVENTS / 500);
});

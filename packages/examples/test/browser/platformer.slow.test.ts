import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { PHONE, openBlank, touchscreen } from '../../../../test-support/index.js';

/** The game on a whole page, stepped by hand so that the machine's speed does not matter. */
async function openGame(options = {}, brokenFile = '') {
  const page = await openBlank({
    html: '<canvas></canvas>',
    folder: 'packages/examples/public/platformer',
    ...options,
  });
  if (brokenFile) await page.route(brokenFile, (route) => route.fulfill({ body: 'not a sound' }));
  await page.evaluate(`import('/packages/examples/platformer/set-up.ts').then(async (game) => {
    const options = { ...game.VIEW, fit: 'expand', pixelArt: true };
    window.engine = new waggle.Engine(document.querySelector('canvas'), options);
    await game.setUp(engine);
    engine.stop();
  })`);
  return page;
}

function heroAfter(page: Page, steps: number): Promise<{ x: number; y: number; coins: number }> {
  return page.evaluate(`{
    engine.step(${steps});
    engine.render();
    const { x, y, coins } = waggle.findEntityByName(engine.world, 'hero');
    ({ x, y, coins });
  }`);
}

test('real keys run, collect coins and jump', async () => {
  const page = await openGame();
  const start = await heroAfter(page, 1);
  await page.keyboard.down('ArrowRight');
  expect(await heroAfter(page, 68)).toMatchObject({ y: start.y, coins: 3 });
  await page.keyboard.down('Space');
  expect((await heroAfter(page, 15)).y).toBeLessThan(start.y - 40);
});

test('one finger runs while another jumps', async () => {
  const page = await openGame({ ...PHONE, deviceScaleFactor: 1 });
  const { width, height } = PHONE.viewport;
  const start = await heroAfter(page, 1);
  const fingers = await touchscreen(page);
  await fingers.down(1, 78, height - 78);
  await fingers.move(1, 120, height - 78);
  await fingers.down(2, width - 78, height - 78);
  const leaping = await heroAfter(page, 15);
  expect(leaping.x).toBeGreaterThan(start.x + 10);
  expect(leaping.y).toBeLessThan(start.y - 40);

  await fingers.up(1);
  await fingers.up(2);
  const landed = await heroAfter(page, 60);
  expect(landed.y).toBe(start.y);
  expect(await heroAfter(page, 10)).toEqual(landed);
});

test('a finger turns time back, and pauses at a menu that suits it', async () => {
  const page = await openGame({ ...PHONE, deviceScaleFactor: 1 });
  const { width, height } = PHONE.viewport;
  const start = await heroAfter(page, 1);
  const fingers = await touchscreen(page);
  await fingers.down(1, 78, height - 78);
  await fingers.move(1, 120, height - 78);
  expect((await heroAfter(page, 90)).coins).toBeGreaterThan(0);
  await fingers.up(1);
  await fingers.down(1, width - 48, height - 165);
  expect(await heroAfter(page, 120)).toEqual(start);
  await fingers.up(1);

  await fingers.down(1, width - 32, 58);
  await heroAfter(page, 3);
  const resume = await page.getByRole('button', { name: 'Resume' }).boundingBox();
  expect(resume!.height).toBeGreaterThanOrEqual(44);
});

test('a sound that fails to load does not stop the game', async () => {
  const page = await openGame({}, '**/coin.mp3');
  await page.keyboard.down('ArrowRight');
  expect((await heroAfter(page, 69)).coins).toBe(3);
});

test('on a 144 Hz screen, R runs the picture backward with no step forward', async () => {
  const page = await openGame();
  await page.keyboard.down('ArrowRight');
  await heroAfter(page, 150);
  await page.keyboard.up('ArrowRight');
  await page.keyboard.down('KeyR');
  // Where the hero's picture is drawn in the level, and where the level is drawn on the screen.
  const frames = await page.evaluate<{ hero: number; level: number }[]>(`{
    const frames = [];
    const frame = {};
    const probe = (name) => new waggle.Entity({ draw: (ctx) => (frame[name] = ctx.getTransform().e) });
    waggle.findEntityByName(engine.world, 'hero').add(waggle.notState(probe('hero')));
    engine.stage.add(waggle.notState(probe('level')));
    let onFrame;
    window.requestAnimationFrame = (callback) => ((onFrame = callback), 1);
    engine.start();
    for (let i = 0; i < 60; i++) {
      onFrame(performance.timeOrigin + (i * 1000) / 144);
      frames.push({ hero: frame.hero - frame.level, level: frame.level });
    }
    engine.stop();
    frames.slice(10);
  }`);
  const moves = (of: 'hero' | 'level') => frames.slice(1).map((now, i) => now[of] - frames[i]![of]);
  expect(Math.max(...moves('hero'))).toBeLessThan(0);
  expect(Math.min(...moves('level'))).toBeGreaterThanOrEqual(0);
});

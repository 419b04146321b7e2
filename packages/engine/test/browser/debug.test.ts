import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { CollisionWorld, DebugOverlay, Engine, Recording } from 'waggle-engine';
import {
  ON_WEBGL,
  PHONE,
  nextFrames,
  openBlank,
  screenshot,
} from '../../../../test-support/index.js';

declare const game: { engine: Engine; debug: DebugOverlay; walls: CollisionWorld; keys: string[] };

/** Also after a reload, as a game's own page would. */
async function startGame(page: Page) {
  await page.evaluate(
    `import('/packages/engine/src/index.ts').then((api) => { window.waggle = api; })`,
  );
  await page.evaluate(() => {
    const { Engine, Button, CollisionWorld, RectangleShape, enableDebug, showColliders } =
      window.waggle;
    document.body.style.margin = '0';
    const canvas = document.body.appendChild(document.createElement('canvas'));
    const engine = new Engine(canvas, { width: 380, height: 560 });
    const debug = enableDebug(engine);
    const box = { x: 200, y: 300, width: 60, height: 60 };
    const hero = engine.stage.add(new RectangleShape({ name: 'hero', ...box, fill: '#444444' }));
    engine.hud.add(new Button('Play', { x: 20, y: 480 }));
    const walls = new CollisionWorld();
    walls.add(
      { x: 0, y: 300, width: 99, height: 99 },
      { hitBox: { x: 20, y: 0, width: 50, height: 50 } },
    );
    showColliders(engine, walls);
    const keys: string[] = [];
    engine.start({
      update(_dt, input) {
        for (const change of input.frame)
          if (change.type === 'key' && change.down) keys.push(change.code);
        if (input.wasPressed('KeyD')) hero.x += engine.random.integer(1, 50);
      },
    });
    Object.assign(window, { game: { engine, debug, walls, keys } });
  });
}

async function openGame(options = {}) {
  const page = await openBlank(options);
  await startGame(page);
  const step = () => page.evaluate(() => game.engine.time.step);
  return { page, step };
}

/** The texts that one frame draws. */
function drawnTexts(page: Page) {
  return page.evaluate(() => {
    const ctx = game.engine.canvas!.getContext('2d')!;
    const texts: string[] = [];
    ctx.fillText = (text) => void texts.push(text);
    game.engine.render();
    Reflect.deleteProperty(ctx, 'fillText');
    return texts;
  });
}

// This listens to the 2D context's calls.
test.skipIf(ON_WEBGL)('it shows figures and what is under the pointer', async () => {
  const { page } = await openGame();
  expect(await drawnTexts(page)).toEqual(['Play']);
  await page.keyboard.press('Backquote');
  await page.mouse.move(230, 330);
  expect(await drawnTexts(page)).toEqual([
    'Play',
    expect.stringMatching(/^update \d+\.\d\d ms$/),
    expect.stringMatching(/^draw +\d+\.\d\d ms$/),
    'entities 3, draws 3',
    expect.stringMatching(/^step \d+$/),
    'pointer 230, 330',
    'hero at 200, 300',
  ]);

  await page.mouse.move(24, 500);
  expect(await drawnTexts(page)).toContain('UI hit: Play');
});

test('it shows boxes, colliders and the widget that is hit, and leaves nothing behind', async () => {
  const { page } = await openGame();
  await page.keyboard.press('Backquote');
  await page.mouse.move(24, 500);
  const colors = async () => {
    await nextFrames(page, 2);
    const pixels = await screenshot(page);
    return { box: pixels.at(230, 300), collider: pixels.at(20, 325), hit: pixels.at(40, 480) };
  };
  expect(await colors()).toEqual({ box: '#444444', collider: '#000000', hit: '#76ff03' });
  await page.keyboard.press('Digit1');
  expect(await colors()).toMatchObject({
    box: expect.not.stringMatching('#444444'),
    collider: '#ff3d71',
  });

  await page.evaluate(() => game.engine.destroy());
  expect(await page.locator('body > :not(canvas)').count()).toBe(0);
});

test('it pauses, steps and slows the loop, and neither game nor recording can tell', async () => {
  const { page, step } = await openGame();
  await page.keyboard.press('Backquote');
  await page.keyboard.press('Digit2');
  await nextFrames(page, 2);
  const pausedAt = await step();
  await nextFrames(page, 10);
  await page.keyboard.press('KeyD');
  await page.keyboard.press('Digit3');
  await page.getByRole('button', { name: 'Step' }).click();
  expect(await step()).toBe(pausedAt + 2);

  await page.keyboard.press('Digit4');
  await page.keyboard.press('Digit2');
  const { steps, milliseconds } = await page.evaluate(async () => {
    const frame = () => new Promise<number>(requestAnimationFrame);
    const [start, first] = [await frame(), game.engine.time.step];
    let now = start;
    while (game.engine.time.step < first + 6) now = await frame();
    return { steps: game.engine.time.step - first, milliseconds: now - start };
  });
  expect(milliseconds / steps).toBeGreaterThan((3 * 1000) / 60);

  // Once it is hidden, its digits are the game's again.
  await page.keyboard.press('Backquote');
  await page.keyboard.press('Digit2');
  await expect.poll(() => page.evaluate(() => game.keys)).toEqual(['KeyD', 'Digit2']);
  const { keys, timeline } = await page.evaluate(() => game.debug.recorder!.recording);
  expect(keys).toEqual(['KeyD', 'Digit2']);
  expect(timeline.filter(Array.isArray)).toEqual([['clock', false, 1, 1 / 60]]);
});

test('on a phone, it saves a recording, refuses a bad one, and replays the good one', async () => {
  const { page } = await openGame(PHONE);
  const heroX = () => page.evaluate(() => game.engine.stage.children[0]!.x);
  const load = async (text: string) => {
    const chooser = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Load' }).tap();
    await (
      await chooser
    ).setFiles({ name: 'bug.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  };
  await page.evaluate(() => (game.debug.visible = true));
  await page.keyboard.press('KeyD');
  await expect.poll(heroX).toBeGreaterThan(200);
  const x = await heroX();

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save' }).tap();
  const text = await readFile(await (await download).path(), 'utf8');
  const { steps } = JSON.parse(text) as Recording;
  expect((await download).suggestedFilename()).toBe(`recording-${steps}.json`);

  const status = () => page.getByRole('status').textContent();
  await load(text.slice(0, 100));
  await expect.poll(status).toContain('not valid JSON');

  const reloaded = page.waitForEvent('load');
  const replaced = page.waitForEvent('download');
  await load(text);
  await reloaded;
  const kept = JSON.parse(await readFile(await (await replaced).path(), 'utf8')) as Recording;
  expect(kept.steps).toBeGreaterThan(steps);
  await startGame(page);
  await expect.poll(status).toBe('The replay has ended: play on.');
  expect(await heroX()).toBe(x);
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
});

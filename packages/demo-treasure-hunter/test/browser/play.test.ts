// The built game, as it is published: under a sub-path, and a strict Content Security Policy.
// Nothing here reaches into it. Like a screen reader, the tests know only what the page says.

import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { PHONE, nextFrames, openPage, screenshot } from '../../../../test-support/index.js';
import {
  failOnConsoleErrors,
  serveBuild,
  serveDev,
  touchscreen,
} from '../../../../test-support/index.js';

const PACKAGE = 'packages/demo-treasure-hunter';
const HEALTH_RED = '#d9433f';
let site: string;

beforeAll(async () => {
  site = await serveBuild(PACKAGE, '/games/treasure/', {
    'Content-Security-Policy': "default-src 'self'",
  });
});

/** Opens the title screen. A console error, such as for a refused or missing file, fails the test. */
async function visit({ url = site, options = {}, prepare = () => {} } = {}) {
  const page = await openPage(undefined, options);
  failOnConsoleErrors(page);
  await page.addInitScript(prepare);
  await page.goto(url);
  await button(page, 'Play').waitFor();
  return page;
}

function button(page: Page, name: string) {
  return page.getByRole('button', { name, exact: true });
}

function menu(page: Page, name: string) {
  return page.getByRole('dialog', { name });
}

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) {
    await page.keyboard.press(key);
    // At 60 Hz or slower, each frame runs a step.
    await nextFrames(page, 3);
  }
}

async function expectAccessible(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run()');
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]!.html}`)).toEqual([]);
}

test('a keyboard alone works the menus and wins, and the win outlasts a reload', async () => {
  const page = await visit({
    prepare: () => {
      const loops: number[] = [];
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (...when) {
        if (this.loop) loops.push(this.loopEnd - this.loopStart);
        start.apply(this, when);
      };
      Object.assign(window, { loops });
    },
  });
  await expectAccessible(page);
  await press(page, 'Tab', 'Tab', 'Enter');
  await menu(page, 'Settings').waitFor();
  await expectAccessible(page);
  await press(page, 'ArrowLeft', 'Escape', 'ArrowUp', 'Enter');
  await button(page, 'Pause').waitFor();
  await expectAccessible(page);
  await press(page, 'Escape');
  await menu(page, 'Paused').waitFor();
  await expectAccessible(page);
  await press(page, 'Enter');

  await page.keyboard.down('ArrowRight');
  await page.getByText('Now run for the door!').waitFor({ state: 'attached' });
  await page.keyboard.up('ArrowRight');
  await page.keyboard.down('KeyA');
  await page.keyboard.down('KeyW');
  await menu(page, 'You won!').waitFor();
  await page.keyboard.up('KeyA');
  await page.keyboard.up('KeyW');
  await expectAccessible(page);
  await page.keyboard.type('Wasp <b>');
  await press(page, 'Enter');
  await button(page, 'Play again').waitFor();
  await expectAccessible(page);

  // Both tunes have played, each exactly as long as its score, so it loops with no gap.
  expect(await page.evaluate('loops')).toEqual([expect.closeTo(15.84), expect.closeTo(28.8)]);

  await page.reload();
  await button(page, 'Play').waitFor();
  await press(page, 'ArrowDown', 'Enter');
  await menu(page, 'Best times').getByText('1.  Wasp <b>').waitFor();
  await expectAccessible(page);
  await press(page, 'Escape', 'ArrowRight', 'Enter');
  expect(await page.getByRole('slider', { name: 'Music' }).inputValue()).toBe('0.5');
});

test('touch alone steers to a win on a phone, with storage blocked', async () => {
  const page = await visit({
    options: { ...PHONE, deviceScaleFactor: 1 },
    prepare: () => {
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    },
  });
  const screen = await touchscreen(page);
  const tap = async (name: string, role: 'button' | 'checkbox' | 'textbox' = 'button') => {
    const box = (await page.getByRole(role, { name, exact: true }).boundingBox())!;
    await screen.down(2, box.x + box.width / 2, box.y + box.height / 2);
    await screen.up(2);
    await nextFrames(page, 3);
  };
  const canvas = (await page.locator('canvas').boundingBox())!;
  const scale = canvas.width / 512;
  const onStick = (x: number, y: number) =>
    [(128 + x) * scale, canvas.height + (y - 128) * scale] as const;

  await tap('Play');
  await tap('Pause');
  await tap('Settings');
  await tap('Shake and rumble', 'checkbox');
  await menu(page, 'Settings').getByText('This browser cannot save.').waitFor();
  await tap('Back');
  await tap('Resume');

  await screen.down(1, ...onStick(0, 0));
  await screen.move(1, ...onStick(56, 0));
  await page.getByText('Now run for the door!').waitFor({ state: 'attached' });
  await screen.move(1, ...onStick(-40, -40));
  await menu(page, 'You won!').waitFor();
  await screen.up(1);

  await tap('Your name', 'textbox');
  await page.keyboard.insertText('é');
  await tap('Save');
  await menu(page, 'You won!')
    .getByText(/^1\..*é/)
    .waitFor();
  await tap('Play again');
  await button(page, 'Pause').waitFor();
});

test('a gamepad alone starts, steers to a win and spells a name', async () => {
  const page = await visit({
    // Chromium cannot emulate a pad.
    prepare: () => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
      const pad = { index: 0, connected: true, mapping: 'standard', buttons, axes: [0, 0, 0, 0] };
      Object.assign(window, { pad });
      navigator.getGamepads = () => [pad as unknown as Gamepad];
    },
  });
  const [SOUTH, DOWN] = [0, 13];
  const push = async (...indexes: number[]) => {
    for (const index of indexes) {
      for (const value of [1, 0]) {
        await page.evaluate(`pad.buttons[${index}] = { pressed: ${!!value}, value: ${value} }`);
        await nextFrames(page, 2);
      }
    }
  };

  await push(SOUTH);
  await button(page, 'Pause').waitFor();
  await page.evaluate('pad.axes = [1, 0, 0, 0]');
  await page.getByText('Now run for the door!').waitFor({ state: 'attached' });
  await page.evaluate('pad.axes = [-0.8, -0.6, 0, 0]');
  await menu(page, 'You won!').waitFor();
  await page.evaluate('pad.axes = [0, 0, 0, 0]');
  await expectAccessible(page);
  await push(DOWN, SOUTH, DOWN, SOUTH, DOWN, DOWN, DOWN, SOUTH);
  await menu(page, 'You won!').getByText('1.  EM').waitFor();
});

test('the dev server runs it, and it fills a desktop and a phone either way up', async () => {
  const page = await visit({ url: await serveDev(PACKAGE) });
  await press(page, 'Enter');
  const canvas = page.locator('canvas');
  for (const [width, height] of [
    [1280, 720],
    [390, 844],
    [844, 300],
  ] as const) {
    await page.setViewportSize({ width, height });
    const scale = Math.min(width, height) / 512;
    const [x, y] = [width / 2 + (466 - 256) * scale, height / 2 + (8 - 256) * scale];
    await expect.poll(() => canvas.boundingBox()).toEqual({ x: 0, y: 0, width, height });
    await expect.poll(async () => (await screenshot(canvas)).at(x, y)).toBe(HEALTH_RED);
    await expect
      .poll(async () => (await button(page, 'Pause').boundingBox())?.width)
      .toBeGreaterThan(43.9);
  }
});

test('in a window that is nearly square, the view keeps space for the stick', async () => {
  const page = await visit();
  const canvas = page.locator('canvas');
  for (const [width, height, box] of [
    [540, 500, { x: 0, y: expect.closeTo(40, 1), width: 540, height: 420 }],
    [540, 540, { x: 60, y: 0, width: 420, height: 540 }],
    [500, 540, { x: 40, y: 0, width: 420, height: 540 }],
  ] as const) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => canvas.boundingBox()).toEqual(box);
  }
});

test('it plays without a sound, offers Retry for a picture, and ignores keys meanwhile', async () => {
  const page = await openPage(undefined, { reducedMotion: 'reduce' });
  await page.route('**/title-music.mp3', (route) => route.abort());
  await page.route('**/sprites.png', (route) => route.abort(), { times: 1 });
  await page.goto(site);
  await page.getByRole('alert').getByText('could not be loaded').waitFor();
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await button(page, 'Play').waitFor();
  await press(page, 'KeyS', 'KeyD', 'Enter');
  expect(await page.getByRole('checkbox').isChecked()).toBe(false);
});

// The built games in Firefox, as they are published. The tests know only what the page shows.

import { PNG } from 'pngjs';
import type { KeyInput, Page } from 'puppeteer-core';
import { expect, test } from 'vitest';
import { serveBuild, useFirefox } from '../../test-support/index.js';

const CSP = { 'Content-Security-Policy': "default-src 'self'" };
// Over BiDi, the names of these two give other codes.
const SPACE = ' ';
const ENTER = '\uE006' as KeyInput;
/** More gold than the platformer's coins have, and less than its title. */
const TITLE_PIXELS = 4000;

const openFirefox = useFirefox();
let examples: Promise<string> | undefined;

async function openExample(topic: string) {
  examples ??= serveBuild('packages/examples', '/examples/', CSP);
  return openFirefox(`${await examples}${topic}/`, { width: 800, height: 800 });
}

/** The element that stands for a widget. */
async function widget(page: Page, label: string) {
  return (await page.waitForSelector(`[aria-label="${label}"]`))!;
}

/** With the real mouse, which reaches the canvas under the element. */
async function click(page: Page, label: string) {
  const box = (await (await widget(page, label)).boundingBox())!;
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
}

function waitForText(page: Page, text: string) {
  return page.waitForFunction((wanted) => document.body.textContent.includes(wanted), {}, text);
}

function waitForFocus(page: Page, label: string) {
  return page.waitForFunction((wanted) => document.activeElement?.ariaLabel === wanted, {}, label);
}

async function pixelsOf(page: Page) {
  const { data } = PNG.sync.read(Buffer.from(await page.screenshot()));
  return new Uint32Array(Uint8Array.from(data).buffer);
}

test('Treasure Hunter is won with mouse and keys, and the name is saved', async () => {
  const page = await openFirefox(await serveBuild('packages/demo-treasure-hunter', '/game/', CSP));
  await click(page, 'Play');
  await widget(page, 'Pause');
  await page.keyboard.down('ArrowRight');
  await waitForText(page, 'Now run for the door!');
  await page.keyboard.up('ArrowRight');
  await page.keyboard.down('ArrowLeft');
  await page.keyboard.down('ArrowUp');
  await page.waitForSelector('[aria-label="Your name"]');
  await page.keyboard.up('ArrowLeft');
  await page.keyboard.up('ArrowUp');
  await waitForFocus(page, 'Your name');
  await page.keyboard.type('Fox');
  await page.keyboard.press(ENTER);
  await widget(page, 'Play again');
  expect(await page.evaluate(() => localStorage.getItem('treasure-hunter'))).toContain('"Fox"');
});

test("the gallery's widgets take the mouse, keys and typing", async () => {
  const page = await openExample('widgets');
  await click(page, 'Name');
  await waitForFocus(page, 'Name');
  await page.keyboard.type('Zoë');
  await click(page, 'Volume');
  await waitForFocus(page, 'Volume');
  await click(page, 'Fast');
  await page.waitForSelector('[aria-label="Fast"][aria-checked="true"]');
  await click(page, 'Save');
  await waitForText(page, 'Zoë plays at volume 50.');
  await waitForFocus(page, 'OK');
  await page.keyboard.press(SPACE);
  await waitForFocus(page, 'Save');
});

test('the platformer draws its level, and its title fades once the hero runs', async () => {
  const page = await openExample('platformer');
  const gold = Buffer.from('ffd84aff', 'hex').readUInt32LE();
  const goldPixels = async () => (await pixelsOf(page)).filter((pixel) => pixel === gold).length;
  await expect.poll(goldPixels).toBeGreaterThan(TITLE_PIXELS);
  expect(new Set(await pixelsOf(page)).size).toBeGreaterThan(16);

  await page.keyboard.down('ArrowRight');
  await expect.poll(goldPixels).toBeLessThan(TITLE_PIXELS);
});

// The built games in Firefox and WebKit, as they are published. The tests know only what the page
// shows.

import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { findTopics } from '../../packages/examples/vite.config.js';
import { serveBuild, useFirefox, useWebKit } from '../../test-support/index.js';
import type { WebKitPage as Page } from '../../test-support/index.js';

const CSP = { 'Content-Security-Policy': "default-src 'self'" };
/** The stacking puzzle's physics library is WebAssembly, which needs one more permission. */
const WASM_CSP = { 'Content-Security-Policy': "default-src 'self' 'wasm-unsafe-eval'" };
// Over BiDi, the names of these two give other codes.
const SPACE = ' ';
const ENTER = '\uE006';
/** More gold than the platformer's coins have, and less than its title. */
const TITLE_PIXELS = 4000;

let demo: Promise<string> | undefined;
const examples = new Map<object, Promise<string>>();

/** Waits inside the page, so that a held key overshoots by as little as it can. */
function waitFor<T>(page: Page, expression: string) {
  return page.evaluate(`new Promise(function look(resolve) {
    const value = ${expression};
    if (value) resolve(value);
    else setTimeout(look, 10, resolve);
  })`) as Promise<T>;
}

function waitForBox(page: Page, selector: string) {
  return waitFor<DOMRect>(
    page,
    `document.querySelector('${selector}')?.getBoundingClientRect().toJSON()`,
  );
}

/** The box of the element that stands for a widget. */
function widget(page: Page, label: string) {
  return waitForBox(page, `[aria-label="${label}"]`);
}

/** With the real mouse, which reaches the canvas under the element. */
async function click(page: Page, label: string) {
  const box = await widget(page, label);
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
}

function waitForText(page: Page, text: string) {
  return waitFor(page, `document.body.textContent.includes('${text}')`);
}

function waitForFocus(page: Page, label: string) {
  return waitFor(page, `document.activeElement?.ariaLabel === '${label}'`);
}

/** The pixels that the first canvas covers, without its edge, which may blend with the page. */
async function canvasPixels(page: Page) {
  const { left, right, top, bottom } = await waitForBox(page, 'canvas');
  const { width, height, data } = PNG.sync.read(Buffer.from(await page.screenshot()));
  const pixels: number[] = [];
  for (let y = Math.ceil(top) + 12; y < Math.min(bottom - 12, height); y++) {
    for (let x = Math.ceil(left) + 12; x < Math.min(right - 12, width); x++) {
      pixels.push(data.readUInt32BE((y * width + x) * 4));
    }
  }
  return pixels;
}

describe.each([
  ['Firefox', useFirefox],
  ['WebKit', useWebKit],
])('in %s', (name, use) => {
  const open = use() as ReturnType<typeof useWebKit>;

  async function openExample(topic: string) {
    const policy = topic === 'stacking' ? WASM_CSP : CSP;
    if (!examples.has(policy))
      examples.set(policy, serveBuild('packages/examples', '/examples/', policy));
    return open(`${await examples.get(policy)}${topic}/`, { width: 800, height: 800 });
  }

  test('Treasure Hunter is won with mouse and keys, and the name is saved', async () => {
    const page = await open(
      await (demo ??= serveBuild('packages/demo-treasure-hunter', '/game/', CSP)),
    );
    await click(page, 'Play');
    await widget(page, 'Pause');
    await page.keyboard.down('ArrowRight');
    await waitForText(page, 'Now run for the door!');
    await page.keyboard.up('ArrowRight');
    await page.keyboard.down('ArrowLeft');
    await page.keyboard.down('ArrowUp');
    await widget(page, 'Your name');
    await page.keyboard.up('ArrowLeft');
    await page.keyboard.up('ArrowUp');
    await waitForFocus(page, 'Your name');
    await page.keyboard.type(name);
    await page.keyboard.press(ENTER);
    await widget(page, 'Play again');
    expect(await page.evaluate(`localStorage.getItem('treasure-hunter')`)).toContain(`"${name}"`);
  });

  test("the gallery's widgets take the mouse, keys and typing", async () => {
    const page = await openExample('widgets');
    await click(page, 'Name');
    await waitForFocus(page, 'Name');
    await page.keyboard.type('Zoë');
    await click(page, 'Volume');
    await waitForFocus(page, 'Volume');
    await click(page, 'Fast');
    await waitForBox(page, '[aria-label="Fast"][aria-checked="true"]');
    await click(page, 'Save');
    await waitForText(page, 'Zoë plays at volume 50.');
    await waitForFocus(page, 'OK');
    await page.keyboard.press(SPACE);
    await waitForFocus(page, 'Save');
  });

  test('the platformer draws its level, and its title fades once the hero runs', async () => {
    const page = await openExample('platformer');
    const goldPixels = async () =>
      (await canvasPixels(page)).filter((pixel) => pixel === 0xffd84aff).length;
    await expect.poll(goldPixels).toBeGreaterThan(TITLE_PIXELS);
    expect(new Set(await canvasPixels(page)).size).toBeGreaterThan(16);

    await page.keyboard.down('ArrowRight');
    await expect.poll(goldPixels).toBeLessThan(TITLE_PIXELS);
  });

  test.each<string>(findTopics())('%s draws, with no error', async (topic) => {
    const page = await openExample(topic);
    await expect.poll(async () => new Set(await canvasPixels(page)).size).toBeGreaterThan(1);
  });
});

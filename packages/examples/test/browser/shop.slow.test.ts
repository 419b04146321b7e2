import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { PHONE, openPage, screenshot, serveDev } from '../../../../test-support/index.js';
import { touchscreen } from '../../../../test-support/index.js';

let site: string;

beforeAll(async () => {
  site = await serveDev('packages/examples');
});

async function centerOf(page: Page, name: string): Promise<[number, number]> {
  const box = (await page.getByRole('button', { name }).first().boundingBox())!;
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** How many pixels have the color that only the insides of the dropdown and of tooltips have. */
async function darkPixels(page: Page) {
  const { data } = await screenshot(page);
  let count = 0;
  for (let i = 0; i < data.length; i += 4)
    if (data[i] === 0x15 && data[i + 1] === 0x18 && data[i + 2] === 0x24) count++;
  return count;
}

test('two players shop by their own keys, and the words follow the language', async () => {
  const page = await openPage(`${site}shop/`);
  await page.getByText('Player 2').waitFor();
  for (const key of ['ArrowDown', 'KeyS', 'KeyD', 'ArrowDown', 'Enter', 'KeyF'])
    await page.keyboard.press(key);
  await page.getByText('10 coins').waitFor();
  await page.getByText('13 coins').waitFor();
  await page.getByRole('combobox').selectOption('Polski');
  await page.locator('[lang=pl]').getByText('13 monet').waitFor();
  const rope = page.getByRole('button', { name: 'Lina' }).first();
  expect(await rope.getAttribute('aria-description')).toBe('Lina\nKosztuje 2 monety.');
  await page.evaluate(axe.source);
  expect((await page.evaluate<axe.AxeResults>('axe.run()')).violations).toEqual([]);
});

test("it starts in the phone's language, where a long press explains and a tap buys", async () => {
  const page = await openPage(`${site}shop/`, { ...PHONE, deviceScaleFactor: 1, locale: 'fr-CA' });
  await page.getByText('Joueur 2').waitFor();
  const before = await darkPixels(page);
  const touch = await touchscreen(page);
  await touch.down(1, ...(await centerOf(page, 'Épée')));
  await expect.poll(() => darkPixels(page), { timeout: 10_000 }).toBeGreaterThan(before + 2000);
  await touch.up(1);
  await page.touchscreen.tap(...(await centerOf(page, 'Pain')));
  await page.getByText('14 pièces').waitFor();
});

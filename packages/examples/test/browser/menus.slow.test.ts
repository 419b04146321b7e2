import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { PHONE, nextFrames, openPage, serveDev } from '../../../../test-support/index.js';

let site: string;

beforeAll(async () => {
  site = await serveDev('packages/examples');
});

async function violations(page: Page) {
  await page.evaluate(axe.source);
  const results = await page.evaluate<axe.AxeResults>('axe.run()');
  return results.violations.map(({ id, nodes }) => `${id}: ${nodes[0]!.html}`);
}

async function centerOf(page: Page, name: string): Promise<[number, number]> {
  const { x, y, width, height } = (await page.getByRole('button', { name }).boundingBox())!;
  return [x + width / 2, y + height / 2];
}

test.each([
  ['a desktop', {}],
  ['a phone', PHONE],
])('axe finds nothing wrong with the gallery on %s', async (_, options) => {
  const page = await openPage(`${site}widgets/`, options);
  await page.getByRole('textbox', { name: 'Name' }).fill('Ada');
  expect(await violations(page)).toEqual([]);
  await page.getByRole('combobox').press('Enter');
  await page.getByRole('combobox', { expanded: true }).waitFor();
  expect(await violations(page)).toEqual([]);
  await page.getByRole('button', { name: 'Save' }).press('Enter');
  await page.getByRole('dialog').getByText('Ada plays at volume 60.').waitFor();
  expect(await violations(page)).toEqual([]);
});

test('the inventory moves items by dragging and by keyboard, and the hand takes only weapons', async () => {
  const page = await openPage(`${site}inventory/`);
  const hand = await centerOf(page, 'Hand: empty');
  for (const item of ['Apple', 'Sword']) {
    await page.mouse.move(...(await centerOf(page, item)));
    await page.mouse.down();
    await page.mouse.move(...hand);
    await page.mouse.up();
    await nextFrames(page, 2);
  }
  await page.getByRole('button', { name: 'Hand: Sword' }).waitFor();
  await page.getByRole('button', { name: 'Slot 3: Apple' }).press('Enter');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Slot 7: Apple' }).waitFor();
  expect(await violations(page)).toEqual([]);
});

test('in the inventory, a drag ends a move that a click had begun', async () => {
  const page = await openPage(`${site}inventory/`);
  const [sword, gem] = [await centerOf(page, 'Sword'), await centerOf(page, 'Gem')];
  const empty = await centerOf(page, 'Slot 6');
  await page.mouse.click(...sword);
  await page.mouse.down();
  await page.mouse.move(...empty);
  await page.mouse.up();
  await page.getByRole('button', { name: 'Slot 6: Sword' }).waitFor();
  await page.mouse.click(...gem);
  await nextFrames(page, 3);
  expect(await page.getByRole('button', { name: 'Slot 4: Gem' }).count()).toBe(1);
});

test('sideways on a phone, the gallery suits a finger and shows the chosen stage', async () => {
  const page = await openPage(`${site}widgets/`, { viewport: { width: 667, height: 300 } });
  await page.getByRole('button', { name: 'Stage 2', exact: true }).press('Enter');
  await page.getByRole('group', { name: 'Gallery' }).getByText('Stage 2 is chosen').waitFor();
  const save = await page.getByRole('button', { name: 'Save' }).boundingBox();
  expect(save!.height).toBeGreaterThanOrEqual(44);
});

test('in the controls example, R pressed twice can still rebind', async () => {
  const page = await openPage(`${site}controls/`);
  await page.locator('canvas[tabindex]').waitFor();
  for (const key of ['KeyR', 'KeyR', 'KeyR', 'KeyX']) {
    await nextFrames(page, 3);
    await page.keyboard.press(key);
  }
  await expect
    .poll(() => page.evaluate(() => localStorage.getItem('waggle-example-controls')))
    .toContain('"dash":["KeyX"');
});

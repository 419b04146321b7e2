import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import {
  PHONE,
  failOnConsoleErrors,
  openPage,
  serveDev,
  touchscreen,
} from '../../../../test-support/index.js';

let site: string;
beforeAll(async () => void (site = await serveDev('packages/examples')));

/** Opens the game, and keeps each of its runs in `window.runs`. */
async function visit(query = '', options = {}) {
  const page = await openPage(undefined, { viewport: { width: 640, height: 400 }, ...options });
  failOnConsoleErrors(page);
  await page.goto(`${site}wicklings/${query}`);
  await page.evaluate(`import('/wicklings/rules/run.ts').then(({ Run }) => {
    const { join } = Run.prototype;
    window.runs = [];
    Run.prototype.join = function (...player) {
      if (!runs.includes(this)) runs.push(this);
      join.apply(this, player);
    };
  })`);
  return page;
}

const read = (page: Page, expression: string) => expect.poll(() => page.evaluate(expression));

async function middleOf(page: Page, label: string): Promise<[number, number]> {
  const { x, y, width, height } = (await page.getByLabel(label).first().boundingBox())!;
  return [x + width / 2, y + height / 2];
}

const click = async (page: Page, label: string) =>
  page.mouse.click(...(await middleOf(page, label)));

test("a phone plays a friend's dungeon in Spanish, by thumb, and keeps its best score", async () => {
  const page = await visit('?seed=kplmrs', { ...PHONE, deviceScaleFactor: 1, locale: 'es-MX' });
  await page.touchscreen.tap(...(await middleOf(page, 'Jugar a solas')));
  await read(page, 'runs[0]?.seed').toBe('KPLMRS');
  const x = await page.evaluate<number>('runs[0].heroes[0].x');
  const fingers = await touchscreen(page);
  await fingers.down(1, 90, 500);
  await fingers.move(1, 140, 500);
  await read(page, 'runs[0].heroes[0].x').toBeGreaterThan(x + 10);
  await fingers.down(2, 320, 772);
  await read(page, 'runs[0].heroes[0].dashRest').toBeGreaterThan(0);
  await fingers.cancel();

  await page.evaluate(
    'runs[0].hourglass.spent = 2; runs[0].floorIndex = 1; runs[0].heroes[0].health = 0',
  );
  await page.getByLabel('Se apagó la llama').waitFor({ state: 'attached' });
  expect(await page.locator('body').textContent()).toContain('?seed=KPLMRS');
  expect(
    await page.evaluate('JSON.parse(localStorage.wicklings).data.best'),
  ).toBeGreaterThanOrEqual(1000);
});

test('the game does not wait for its sounds, and a tune begins when it arrives', async () => {
  const page = await openPage(undefined, { viewport: { width: 640, height: 400 } });
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/*.mp3', (route) => released.then(() => route.continue()));
  await page.addInitScript(`window.longest = 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...values) {
      longest = Math.max(longest, this.buffer.duration);
      start.apply(this, values);
    };`);
  await page.goto(`${site}wicklings/`);
  await click(page, 'Daily dungeon');
  release();
  await read(page, 'longest').toBeGreaterThan(25);
});

test('with no server, a link to a room says so', async () => {
  const page = await visit('?room=BCDF2345');
  await page.getByText('This page has no game server').first().waitFor({ state: 'attached' });
});

test('side by side, each half of the keyboard plays one view, and the other follows', async () => {
  const page = await visit();
  await page.mouse.dblclick(...(await middleOf(page, 'Try it with lag')));
  await read(page, 'runs.map((run) => run.heroes.length)').toEqual([2, 2]);
  expect(await page.locator('canvas').count()).toBe(2);
  await page.mouse.click(...(await middleOf(page, 'Delay: 200 ms')));
  await page.getByLabel('Delay: 300 ms').waitFor({ state: 'attached' });

  const y = await page.evaluate<number>('runs[0].heroes[0].y');
  await page.keyboard.down('KeyW');
  await page.keyboard.down('ArrowDown');
  await read(page, `runs.map((run) => run.heroes.map(({ y }) => Math.sign(y - ${y})))`).toEqual([
    [-1, 1],
    [-1, 1],
  ]);

  // Enter reaches the right view, although a button of the left one has the page's focus.
  await click(page, 'Pause');
  await page.getByLabel('Resume').focus();
  await page.keyboard.down('Enter');
  await read(page, 'runs.map((run) => run.heroes[1].dashRest > 0)').toContain(true);
  await page.keyboard.up('Enter');

  await click(page, 'Pause');
  await click(page, 'Leave');
  await expect.poll(() => page.locator('canvas').count()).toBe(1);
  await page.getByLabel('Play alone').waitFor({ state: 'attached' });
});

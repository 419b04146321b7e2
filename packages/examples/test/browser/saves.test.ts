import { expect, test } from 'vitest';
import {
  failOnConsoleErrors,
  nextFrames,
  openPage,
  serveBuild,
} from '../../../../test-support/index.js';

const KEY = 'waggle-example-garden';

test("the example survives a save of the wrong shape, and keeps another tab's flowers", async () => {
  const page = await openPage(`${await serveBuild('packages/examples', '/')}saves/`);
  failOnConsoleErrors(page);
  const store = (text: string) =>
    page.evaluate(([key, value]) => localStorage.setItem(key!, value!), [KEY, text]);
  const stored = (key = KEY) => page.evaluate((name) => localStorage.getItem(name), key);
  const flowers = async () => JSON.parse((await stored())!).data.flowers;
  const press = async (x: number, y: number) => {
    await page.locator('canvas').click({ position: { x, y } });
    await nextFrames(page, 3);
  };

  const wrong = '{"version":2,"data":{"visits":1,"flowers":null}}';
  await expect.poll(() => stored()).not.toBeNull();
  await store(wrong);
  await page.reload();
  await nextFrames(page, 3);
  await press(200, 200);
  expect(await stored()).toBe(wrong);
  await press(20, 20);
  await expect.poll(() => stored(`${KEY}.backup`)).toBe(wrong);

  await store('{"version":2,"data":{"visits":2,"flowers":[{"x":300,"y":300}]}}');
  await press(200, 200);
  await expect.poll(flowers).toEqual([{ x: 300, y: 300 }, expect.anything()]);
});

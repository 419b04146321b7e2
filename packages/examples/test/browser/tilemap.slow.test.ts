import { expect, test } from 'vitest';
import { PHONE, openPage, screenshot, serveDev } from '../../../../test-support/index.js';

/** The color of the walker's shirt. */
const SHIRT = '#d84848';

test.each([
  ['desktop', {}],
  ['phone', { ...PHONE, deviceScaleFactor: 1 }],
])('on a %s, the walker sets off for a click', async (_device, options) => {
  const page = await openPage(`${await serveDev('packages/examples')}tilemap/`, options);
  const canvas = page.locator('canvas');
  /** The camera stops at the edge of the map, so a walk down shows on screen. */
  async function walkerY() {
    const pixels = await screenshot(canvas);
    const x = pixels.width / 2;
    return Array.from({ length: pixels.height }, (_, y) => pixels.at(x, y)).indexOf(SHIRT);
  }
  await expect.poll(walkerY).toBeGreaterThan(0);
  const before = await walkerY();
  const { width, height } = (await canvas.boundingBox())!;
  await canvas.click({ position: { x: width / 2, y: height * 0.9 } });
  await expect.poll(walkerY).toBeGreaterThan(before + 20);
});

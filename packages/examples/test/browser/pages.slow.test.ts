import type { Route } from 'playwright-core';
import { beforeAll, describe, expect, test } from 'vitest';
import {
  ON_WEBGL,
  PHONE,
  failOnConsoleErrors,
  openPage,
  screenshot,
  serveBuild,
  serveDev,
  takeErrors,
} from '../../../../test-support/index.js';
import { findTopics } from '../../scripts/topics.js';

const topics = findTopics();
let site: string;

beforeAll(async () => {
  const headers = { 'Content-Security-Policy': "default-src 'self'" };
  // Only a development server can put the WebGL engine in the usual one's place.
  site = await (ON_WEBGL
    ? serveDev('packages/examples')
    : serveBuild('packages/examples', '/games/examples/', headers));
});

/** Opens a page, on which a console error or a failed request fails the test. */
async function visit(path: string, options = {}) {
  const page = await openPage(undefined, options);
  const problems = failOnConsoleErrors(page);
  // Its physics library is WebAssembly, which needs one more permission.
  await page.route(`${site}stacking/`, async (route) => {
    if (ON_WEBGL) return route.continue();
    const response = await route.fetch();
    const policy = "default-src 'self' 'wasm-unsafe-eval'";
    const headers = { ...response.headers(), 'content-security-policy': policy };
    await route.fulfill({ response, headers });
  });
  await page.goto(site + path);
  return { page, problems };
}

function hasSeveralColors({ width, height, data }: Awaited<ReturnType<typeof screenshot>>) {
  // The outermost pixels may blend with the page.
  const read = (x: number, y: number) => data.slice((y * width + x) * 4, (y * width + x) * 4 + 3);
  const first = read(2, 2);
  for (let y = 2; y < height - 2; y++) {
    for (let x = 2; x < width - 2; x++) {
      if (read(x, y).some((channel, index) => channel !== first[index])) return true;
    }
  }
  return false;
}

test('the index links to every example', async () => {
  const { page, problems } = await visit('');
  const links = await page
    .locator('li a')
    .evaluateAll((all) => all.map((link) => (link as HTMLAnchorElement).href));
  expect(topics).toContain('hello');
  expect(links).toEqual(topics.map((topic) => `${site}${topic}/`));
  expect(problems).toEqual([]);
});

test('an example says that it is loading, and why it failed', async () => {
  const page = await openPage();
  const held = new Promise<Route>((resolve) => void page.route('**/meadow.tmx', resolve));
  await page.goto(`${site}tilemap/`, { waitUntil: 'commit' });
  const request = await held;
  expect(await page.getByRole('status').textContent()).toBe('Loading…');
  await request.fulfill({ status: 404 });
  expect(await page.getByRole('alert').textContent()).toMatch(/meadow\.tmx.*404/);
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await page.locator('.example-status').waitFor({ state: 'detached' });
  takeErrors(page);
});

test('on a phone held sideways, a game has the whole height', async () => {
  const { page } = await visit('hello/', { ...PHONE, viewport: { width: 740, height: 340 } });
  await expect.poll(async () => (await page.locator('canvas').boundingBox())!.height).toBe(340);
});

test('Paths has no seams between its cells', async () => {
  const { page } = await visit('paths/', { viewport: { width: 701, height: 593 } });
  await page.locator('.example-status').waitFor({ state: 'detached' });
  const darkestGreen = async () => {
    const { width, height, at } = await screenshot(page.locator('canvas'));
    // Its top three cells are grass, and the walker does not come by.
    const rows = Array.from({ length: Math.floor(height / 5) }, (_, y) => y + 4);
    return Math.min(...rows.map((y) => parseInt(at(width - 6, y).slice(3, 5), 16)));
  };
  // Grass has 0x5d, and blending it with itself may round down.
  await expect.poll(darkestGreen).toBeGreaterThanOrEqual(0x5b);
});

const DESKTOP = ['desktop', {}] as const;
const SMALL = ['phone', { ...PHONE, deviceScaleFactor: 2 }] as const;

describe.each(ON_WEBGL ? [DESKTOP] : [DESKTOP, SMALL])('on a %s', (_device, options) => {
  test.each(topics)('%s draws, fits the screen and logs no error', async (topic) => {
    const { page, problems } = await visit(`${topic}/`, options);
    const canvas = page.locator('canvas').first();
    await page.locator('.example-status[role=status]').waitFor({ state: 'detached' });
    await expect
      .poll(async () => problems.length > 0 || hasSeveralColors(await screenshot(canvas)), {
        message: 'something is drawn on the canvas',
      })
      .toBe(true);
    expect(problems).toEqual([]);

    const box = (await canvas.boundingBox())!;
    const screen = page.viewportSize()!;
    expect(box.x + box.width).toBeLessThanOrEqual(screen.width);
    expect(box.y + box.height).toBeLessThanOrEqual(screen.height);
    expect(await page.locator('header a').first().getAttribute('href')).toBe('../');
  });
});

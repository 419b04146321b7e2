import { beforeAll, describe, expect, test } from 'vitest';
import {
  ON_WEBGL,
  PHONE,
  failOnConsoleErrors,
  openPage,
  screenshot,
  serveBuild,
  serveDev,
} from '../../../../test-support/index.js';
import { findTopics } from '../../vite.config.js';

const topics: string[] = findTopics();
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

const DESKTOP = ['desktop', {}] as const;
const SMALL = ['phone', { ...PHONE, deviceScaleFactor: 2 }] as const;

describe.each(ON_WEBGL ? [DESKTOP] : [DESKTOP, SMALL])('on a %s', (_device, options) => {
  test.each(topics)('%s draws, fits the screen and logs no error', async (topic) => {
    const { page, problems } = await visit(`${topic}/`, options);
    const canvas = page.locator('canvas').first();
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

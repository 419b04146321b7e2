import type { ServerResponse } from 'node:http';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { openBlank } from '../../../../test-support/index.js';
import { serve, svg } from '../files/assets/fixtures.js';

const STALLED = 'the download stalled, with no data for 30 s';

/** Makes the 30 seconds of a stall pass in one and a half. */
async function openHurried() {
  const page = await openBlank({ html: '<canvas></canvas>' });
  await page.evaluate(() => {
    const repeat = window.setInterval;
    Object.assign(window, { setInterval: (tick: () => void, ms: number) => repeat(tick, ms / 20) });
  });
  return page;
}

function serveOpenly(answer: (name: string, response: ServerResponse) => unknown) {
  return serve((request, response) => {
    response.setHeader('Access-Control-Allow-Origin', '*').setHeader('Cache-Control', 'no-store');
    answer(request.url!.slice(1), response);
  });
}

/** Sends `chunk` ten times a second, for longer than a stall lasts, and then ends with `last`. */
function trickle(response: ServerResponse, chunk: string | Uint8Array, last = '') {
  let left = 25;
  const timer = setInterval(() => (left-- ? response.write(chunk) : response.end(last)), 100);
  response.on('close', () => clearInterval(timer));
}

function stream(page: Page, urls: string[]) {
  return page.evaluate((urls) => {
    const engine = new window.waggle.Engine(document.querySelector('canvas')!);
    const audio = engine.use(window.waggle.AudioPlugin);
    for (const url of urls) audio.play(window.waggle.streamSound(url), { loop: true });
  }, urls);
}

/** The start of a WAV file of 100 seconds, at 16,000 bytes a second. */
const WAV_HEADER = Buffer.concat(
  ['RIFF', [1_600_036], 'WAVEfmt ', [16, 0x10001, 8000, 16_000, 0x100002], 'data', [1_600_000]].map(
    (part) =>
      Buffer.from(typeof part === 'string' ? part : new Uint8Array(new Uint32Array(part).buffer)),
  ),
);

test('a load fails by name when its bytes stop', async () => {
  let svgRequests = 0;
  const url = await serveOpenly((name, response) => {
    if (name === 'half') response.write('[1,');
    if (name === 'svg' && !svgRequests++)
      response.setHeader('Content-Type', 'image/svg+xml').end(svg(''));
  });
  const names = ['silent', 'half', 'svg'];
  const messages = await (
    await openHurried()
  ).evaluate(
    (urls) =>
      Promise.all(urls.map((url) => window.waggle.loadImage(url).catch((error) => error.message))),
    names.map((name) => url + name),
  );
  expect(messages).toEqual(names.map((name) => `Could not load ${url}${name}: ${STALLED}`));
});

test('slow files load, and so do those that the browser queues behind them', async () => {
  const url = await serveOpenly((name, response) =>
    Number(name) < 6 ? trickle(response, ' ', name) : response.end(name),
  );
  const numbers = [0, 1, 2, 3, 4, 5, 6, 7];
  const loaded = await (
    await openHurried()
  ).evaluate(
    (urls) => Promise.all(urls.map((url) => window.waggle.loadJson(url))),
    numbers.map((number) => url + number),
  );
  expect(loaded).toEqual(numbers);
});

test('a stream that stalls is given up by name, and a slow one is not', async () => {
  let slowChunks = 0;
  const url = await serveOpenly((name, response) => {
    if (name === 'silent') return;
    response.setHeader('Content-Type', 'audio/wav').write(WAV_HEADER);
    if (name !== 'slow') return;
    const timer = setInterval(() => response.write(Buffer.alloc(400), () => slowChunks++), 100);
    response.on('close', () => clearInterval(timer));
  });
  const page = await openHurried();
  const warnings: string[] = [];
  page.on('console', (message) => message.type() === 'warning' && warnings.push(message.text()));
  await stream(page, [`${url}silent`, `${url}half`, `${url}slow`]);
  await page.keyboard.press('KeyA');
  await expect.poll(() => slowChunks > 30 && warnings.length, { timeout: 10_000 }).toBe(2);
  expect(warnings.sort()).toEqual(
    ['half', 'silent'].map((name) => `Could not stream ${url}${name}: ${STALLED}.`),
  );
});

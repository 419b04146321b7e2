import type { ServerResponse } from 'node:http';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { loadAtlas, loadBitmapFont, loadFont, loadImage, loadJson } from '../../../src/index.js';
import { loadLdtk, loadSound, loadTilemap, optionalAsset } from '../../../src/index.js';
import { atlasJson, serve } from './fixtures.js';

const STALLED = 'the download stalled, with no data for 30 s';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] }));
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const wait = (seconds: number) => vi.advanceTimersByTime(seconds * 1000);

/** A server that sends `files`, and holds any other request for the test to answer. */
async function holdingServer(files: Record<string, string> = {}) {
  const held = new Map<string, ServerResponse>();
  const url = await serve((request, response) => {
    const name = request.url!.slice(1);
    if (name in files) response.end(files[name]);
    else held.set(name, response);
  });
  const asked = (name: string) => vi.waitUntil(() => held.get(name), { interval: 1 });
  return { url, asked };
}

/** Sends a little of a file, and waits until the loader has it. */
async function trickle(response: ServerResponse, text: string) {
  const noted = vi.spyOn(TransformStreamDefaultController.prototype, 'enqueue').mockClear();
  response.write(text);
  await vi.waitUntil(() => noted.mock.calls.length, { interval: 1 });
}

test.each(
  Object.entries({
    ...{ loadImage, loadJson, loadAtlas, loadSound, loadBitmapFont, loadTilemap, loadLdtk },
    loadFont: (url: string) => loadFont(url, { family: 'Slab' }),
  }),
)('%s gives up on a server that never answers, and hangs up', async (_, load) => {
  const { url, asked } = await holdingServer();
  const loading = load(`${url}a`);
  const response = await asked('a');
  wait(31);
  await expect(loading).rejects.toThrow(`Could not load ${url}a: ${STALLED}`);
  await expect.poll(() => response.closed).toBe(true);
});

test('a download that stops halfway fails', async () => {
  const { url, asked } = await holdingServer();
  const loading = loadJson(`${url}a`);
  await trickle(await asked('a'), '[1,');
  wait(31);
  await expect(loading).rejects.toThrow(`${url}a: ${STALLED}`);
});

const MAP = { width: 1, height: 1, tilewidth: 4, tileheight: 4, layers: [] };

test.each([
  ['an atlas', loadAtlas, atlasJson('linked')],
  ['a map', loadTilemap, JSON.stringify({ ...MAP, tilesets: [{ firstgid: 1, source: 'linked' }] })],
])('a stalled file that %s names is named, and no other is tried', async (_, load, text) => {
  const { url, asked } = await holdingServer({ a: text });
  const loading = load(`${url}a`);
  await asked('linked');
  wait(31);
  await expect(loading).rejects.toThrow(new RegExp(`/linked: ${STALLED}$`));
});

test('a slow download goes on, even an optional one, and so does one queued behind it', async () => {
  const { url, asked } = await holdingServer();
  const slow = optionalAsset((options) => loadJson(`${url}slow`, options))();
  const queued = loadJson(`${url}queued`);
  const response = await asked('slow');
  for (const text of ['[', '1,', '2,', '3']) {
    wait(29);
    await trickle(response, text);
  }
  response.end(']');
  (await asked('queued')).end('4');
  expect(await Promise.all([slow, queued])).toEqual([[1, 2, 3], 4]);
});

test('later downloads do not keep a stalled one waiting', async () => {
  const { url } = await holdingServer({ news: '1' });
  const loading = loadJson(`${url}a`);
  wait(20);
  await loadJson(`${url}news`);
  wait(11);
  await expect(loading).rejects.toThrow(STALLED);
});

test('no timer outlives a load', async () => {
  await loadJson('data:,1');
  await expect(loadJson('gone.json')).rejects.toThrow('no such file');
  await expect(loadJson('data:,1', { signal: AbortSignal.abort('Left') })).rejects.toBe('Left');
  expect(vi.getTimerCount()).toBe(0);
});

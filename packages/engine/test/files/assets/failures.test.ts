import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadAtlas, loadFont, loadImage, loadJson } from '../../../src/files/assets/index.js';
import { FILES, png, serve } from './fixtures.js';

const loaders = Object.entries({
  loadImage,
  loadAtlas,
  loadJson,
  loadFont: (url: string, options = {}) => loadFont(url, { family: 'Slab', ...options }),
});

test.each(loaders)('%s names the URL and the status', async (_, load) => {
  const url = await serve((_request, response) => response.writeHead(404).end());
  await expect(load(`${url}a`)).rejects.toThrow(`Could not load ${url}a: the server answered 404`);
});

test.each(loaders)('%s sees through an index page sent with status 200', async (_, load) => {
  const url = await serve((_request, response) =>
    response.setHeader('Content-Type', 'text/html').end('\n<!doctype html><title>Game</title>'),
  );
  await expect(load(`${url}a`)).rejects.toThrow(`${url}a: an HTML page came back`);
});

test.each(loaders)("%s rejects with the signal's reason when cancelled", async (_, load) => {
  const controller = new AbortController();
  const reason = new Error('Left the level');
  const url = await serve(() => controller.abort(reason));
  await expect(load(url, { signal: controller.signal })).rejects.toBe(reason);
  await expect(load(join(FILES, 'plain.png'), { signal: controller.signal })).rejects.toBe(reason);
});

test.each(loaders)('%s says what it got in place of a URL', async (_, load) => {
  await expect(load(undefined as never)).rejects.toThrow('a string or a URL, but got undefined');
  await expect(load({ default: 'a.png' } as never)).rejects.toThrow('but got an object');
});

test('a load that failed can be tried again', async () => {
  let requests = 0;
  const url = await serve((request, response) =>
    requests++ ? response.end(png(2, 1)) : request.destroy(),
  );
  await expect(loadImage(url)).rejects.toMatchObject({
    message: expect.stringContaining(url),
    cause: expect.any(Error),
  });
  expect((await loadImage(url)).width).toBe(2);
});

test('JSON that a server calls HTML still loads', async () => {
  const url = await serve((_, response) =>
    response.setHeader('Content-Type', 'text/html').end('[1]'),
  );
  expect(await loadJson(url)).toEqual([1]);
});

test('a long data URL is cut short in the message', async () => {
  await expect(loadImage(`data:,${'x'.repeat(5000)}`)).rejects.toThrow(/^.{50,150}$/);
});

test('a font needs a family, and must be a font', async () => {
  const font = join(FILES, 'slab.ttf');
  expect(await loadFont(font, { family: 'Slab' })).toBe('Slab');
  await expect(loadFont(font, undefined as never)).rejects.toThrow('`family` option');
  await expect(loadFont(join(FILES, 'plain.png'), { family: 'Slab' })).rejects.toThrow(
    'not a WOFF2',
  );
});

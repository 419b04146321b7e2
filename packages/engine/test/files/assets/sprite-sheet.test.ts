import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadSpriteSheet, sliceSpriteSheet } from '../../../src/files/assets/index.js';
import { FILES } from './fixtures.js';

const sheet = { width: 68, height: 50 } as ImageBitmap;
const grid = { frameWidth: 16, frameHeight: 16, margin: 8, spacing: 2 };

test('frames run row by row, past the margin and the spacing', () => {
  const corners = sliceSpriteSheet(sheet, grid).map(({ source }) => `${source.x},${source.y}`);
  expect(corners).toEqual(['8,8', '26,8', '44,8', '8,26', '26,26', '44,26']);
  expect(sliceSpriteSheet(sheet, { ...grid, count: 4 })).toHaveLength(4);
});

test('a sheet loads from a URL, which a bad grid then names', async () => {
  const url = join(FILES, 'plain.png');
  const frames = await loadSpriteSheet(url, { frameWidth: 2, frameHeight: 3 });
  expect(frames).toHaveLength(3);
  expect(frames[2]).toMatchObject({ width: 2, height: 3, source: { x: 4, y: 0, width: 2 } });
  await expect(loadSpriteSheet(url, grid)).rejects.toThrow(/plain\.png: frameWidth .* 1 to 7/);
});

test.each([
  { frameWidth: 0 },
  { frameWidth: 1.5 },
  { frameHeight: 51 },
  { frameHeight: NaN },
  { margin: 35 },
  { spacing: -1 },
  { count: 7 },
])('refuses %o', (change) => {
  const [[name, value]] = Object.entries(change) as [[string, number]];
  expect(() => sliceSpriteSheet(sheet, { ...grid, ...change })).toThrow(
    new RegExp(`^${name} must be .* but got ${value}`),
  );
});

test('refuses an image that was not awaited', () => {
  expect(() => sliceSpriteSheet(Promise.resolve(sheet) as never, grid)).toThrow('Promise');
});

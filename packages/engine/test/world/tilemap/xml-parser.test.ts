import { expect, test, vi } from 'vitest';
import { loadTilemap } from '../../../src/index.js';
import { scratchFolder } from './maps.js';

vi.mock('jsdom', () => {
  throw new Error('Cannot find the package.');
});

const { url } = scratchFolder();

test('without jsdom, JSON loads in Node and TMX says what to install', async () => {
  expect((await loadTilemap(url('collection.tmj'))).children).toHaveLength(1);
  await expect(loadTilemap(url('collection.tmx'))).rejects.toThrow('npm install --save-dev jsdom');
});

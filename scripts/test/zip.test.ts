import { existsSync, mkdirSync, mkdtempSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { run, scratchFolder } from './outside.js';

const ZIP = join(import.meta.dirname, '../new-game/template/scripts/zip.js');
const MB = 1024 * 1024;
const scratch = scratchFolder();

/** A built game, with files of these sizes beside its page. */
function makeGame(sizes: Record<string, number>) {
  const game = mkdtempSync(join(scratch, 'game'));
  writeFileSync(join(game, 'package.json'), '{ "name": "game" }');
  for (const [name, size] of Object.entries({ 'index.html': 0, ...sizes })) {
    const path = join(game, 'dist', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, '');
    truncateSync(path, size);
  }
  return game;
}

const many = (count: number, size = 0) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`art/${i}.png`, size]));

test('zips a game that is just within the limits of itch.io', async () => {
  const game = makeGame({ ...many(998), [`art/${'a'.repeat(236)}`]: 0 });
  expect(await run(game, 'node', ZIP)).toContain('game.zip with 1000 files');
});

test.each([
  ['The game has 1001 files, of at most 1000', many(1000)],
  ['has 241 characters in its path, of at most 240', { [`art/${'a'.repeat(237)}`]: 0 }],
  ['song.wav has 201 MB, of at most 200', { 'song.wav': 200 * MB + 1 }],
  ['The game has 510 MB, of at most 500', many(3, 170 * MB)],
])('refuses when %s', async (message, sizes) => {
  const game = makeGame(sizes);
  await expect(run(game, 'node', ZIP)).rejects.toThrow(message);
  expect(existsSync(join(game, 'game.zip'))).toBe(false);
});

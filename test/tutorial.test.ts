// Follows docs/tutorial.md: writes its listings to a folder in order, and plays the game there.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { Engine, Tester, findEntityByName } from '../packages/engine/src/index.js';
import { findSnippets } from '../scripts/documents.js';
import { ROOT } from '../scripts/paths.js';

const ENGINE = join(ROOT, 'packages/engine/src/index.ts');
const listings = findSnippets('docs/tutorial.md').filter(({ file }) => file);
/** Each step ends with a new `game.ts`. */
const steps = listings.flatMap(({ file }, index) => (file === 'src/game.ts' ? [index + 1] : []));

const scratch = mkdtempSync(join(tmpdir(), 'waggle-tutorial-'));
afterAll(() => rmSync(scratch, { recursive: true }));
vi.stubEnv('WAGGLE_ROOT', join(ROOT, 'packages/demo-treasure-hunter'));

/** Imports `entry` from the reader's folder as it is after that many listings. */
function follow(count: number, entry: string) {
  const folder = join(scratch, String(count));
  for (const { file, code } of listings.slice(0, count)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), code.replace("'waggle-engine'", JSON.stringify(ENGINE)));
  }
  return import(join(folder, entry));
}

async function startGame(count = listings.length) {
  const engine = Engine.headless({ width: 512, height: 512, seed: 1 });
  onTestFinished(() => engine.destroy());
  await (await follow(count, 'src/game.ts')).setUpGame(engine);
  return { engine, player: new Tester(engine) };
}

test('each step runs, and adds what it says', async () => {
  const seen = [];
  for (const count of steps) {
    const { engine, player } = await startGame(count);
    player.hold('ArrowLeft', 60);
    const find = (name: string) => findEntityByName(engine.world, name);
    seen.push([find('explorer')?.x, Boolean(find('blob')), Boolean(find('Health'))]);
  }
  expect(seen).toEqual([
    [28, false, false],
    [28, true, false],
    [28, true, true],
  ]);
});

test('the 129th step in contact with a blob loses', async () => {
  const { engine, player } = await startGame();
  const [explorer, blob] = [player.find('explorer'), player.find('blob')];
  const steps = player.stepUntil(() => {
    explorer.teleport(blob.x, blob.y);
    return findEntityByName(engine.world, 'You lost!');
  });
  expect(steps).toBe(129);
});

// The tutorial's own test, which plays to a win, becomes one of this file's.
await follow(listings.length, 'test/game.test.ts');

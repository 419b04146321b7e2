import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { MemoryStore, Tester, loadRecording, playRecording } from 'waggle-engine';
import type { Game } from '../../adventure/game.js';
import { setUp } from '../../adventure/set-up.js';
import { createEngine, openGame } from './player.js';
import { playToTheEnd } from './route.js';

const WIN = new URL('fixtures/win.json', import.meta.url);

// After a change to the rules or the map, run this file with WAGGLE_RECORD_WIN=1.
test.runIf(process.env.WAGGLE_RECORD_WIN)('records a new win', { timeout: 120_000 }, async () => {
  const player = await openGame(new MemoryStore(), { isRecorded: true });
  playToTheEnd(player);
  expect(player.game.progress.hasFound('beacon')).toBe(true);
  writeFileSync(WIN, JSON.stringify(player.recorder!.recording));
});

test(
  'the recorded win plays exactly, from the title to the lit beacon',
  { timeout: 120_000 },
  async () => {
    const engine = createEngine();
    let game!: Game;
    await playRecording(engine, await loadRecording(fileURLToPath(WIN)), async () => {
      game = await setUp(engine);
    });

    expect(game.progress.count('ember')).toBe(3);
    expect(game.progress.hasSpent('key')).toBe(true);
    expect(game.progress.hasFound('beacon')).toBe(true);
    expect(new Tester(engine).find('the-end').visible).toBe(true);
  },
);

import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { Tester, loadRecording, playRecording } from 'waggle-engine';
import type { Game } from '../../adventure/game.js';
import { setUp } from '../../adventure/set-up.js';
import { createEngine } from './player.js';

const WIN = new URL('fixtures/win.json', import.meta.url);

// After a change to the rules or the map, run `node scripts/record-win.js`.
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

import { expect, test } from 'vitest';
import { explore, joinMatch } from 'waggle-engine';
import { VIEW, createActions, setUp } from '../src/game.js';

const KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];

test('random play by four finds no crash, and no difference between them', async () => {
  const finding = await explore(
    (engine, room) => joinMatch(engine, room, { actions: createActions(engine), setUp }),
    { keys: KEYS, engine: VIEW, runs: 1, steps: 600, match: { players: 4 } },
  );
  expect(finding?.error).toBeUndefined();
});

import { expect, test } from 'vitest';
import { explore, findEntityByName } from 'waggle-engine';
import { VIEW, setUpGame } from '../src/game.js';

const KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];

test('random play finds no crash, and the hero stays in view', async () => {
  const finding = await explore(setUpGame, {
    keys: KEYS,
    engine: VIEW,
    runs: 5,
    check({ world }) {
      const { x, y, width, height } = findEntityByName(world, 'hero')!;
      if (x < 0 || y < 0 || x + width > VIEW.width || y + height > VIEW.height) {
        throw new Error(`The hero is out of view, at ${x}, ${y}.`);
      }
    },
  });
  // A finding also has a short `recording`. Save it as JSON to watch it in the debug tools.
  expect(finding?.error).toBeUndefined();
});

test('the game can be rewound: all of its state lives in fields', async () => {
  const options = { keys: KEYS, engine: VIEW, runs: 1, steps: 600, rewind: true };
  expect((await explore(setUpGame, options))?.error).toBeUndefined();
});

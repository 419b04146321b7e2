import { fileURLToPath } from 'node:url';
import { beforeEach, expect, test, vi } from 'vitest';
import { explore, findEntityByName } from 'waggle-engine';
import { setUpGame } from '../src/game.js';
import { VIEW, WALLS } from '../src/rules.js';

const KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Enter', 'Escape'];

beforeEach(() => {
  vi.stubEnv('WAGGLE_ROOT', fileURLToPath(new URL('..', import.meta.url)));
});

test('random play finds no crash, and the explorer stays between the walls', async () => {
  const finding = await explore(setUpGame, {
    keys: KEYS,
    engine: VIEW,
    runs: 4,
    steps: 1800,
    check({ world }) {
      const { x, y } = findEntityByName(world, 'explorer') ?? WALLS;
      if (x < WALLS.x || y < WALLS.y || x > WALLS.width || y > WALLS.height) {
        throw new Error(`The explorer is in a wall, at ${x}, ${y}.`);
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

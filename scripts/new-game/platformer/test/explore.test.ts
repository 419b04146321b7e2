import { expect, test } from 'vitest';
import { explore, findEntityByName } from 'waggle-engine';
import { VIEW, setUp } from '../src/game.js';

const KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Space'];

test('random play finds no crash, and the hero stays in the level', async () => {
  const finding = await explore(setUp, {
    keys: KEYS,
    engine: VIEW,
    runs: 4,
    steps: 1800,
    check({ world, camera }) {
      const { x, y } = findEntityByName(world, 'hero')!;
      const level = camera.bounds!;
      if (x < level.x || x > level.x + level.width || y > level.y + level.height) {
        throw new Error(`The hero has left the level, at ${x}, ${y}.`);
      }
    },
  });
  // A finding also has a short `recording`. Save it as JSON to watch it in the debug tools.
  expect(finding?.error).toBeUndefined();
});

test('the game can be rewound: all of its state lives in fields', async () => {
  const options = { keys: KEYS, engine: VIEW, runs: 1, steps: 600, rewind: true };
  expect((await explore(setUp, options))?.error).toBeUndefined();
});

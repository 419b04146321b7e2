// Every game keeps its state in fields: going back and on again, over and over, changes nothing.
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { explore } from '../packages/engine/src/index.js';
import * as adventure from '../packages/examples/adventure/set-up.js';
import * as ldtk from '../packages/examples/ldtk/game.js';
import * as stacking from '../packages/examples/stacking/game.js';
import { savedAt } from '../packages/examples/test/adventure/player.js';
import * as wicklings from '../packages/examples/wicklings/set-up.js';
import { GAMES } from './releases/games.js';

const STEPS = Number(process.env.WAGGLE_REWIND_STEPS ?? 20_000);
const KEYS = 'ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Escape KeyX KeyC'.split(' ');

/** Random play solves no puzzles, so each run of the adventure starts from another save. */
const SAVES = [
  () => undefined,
  () => savedAt('fire-deep', ['key', 'berry-1']),
  () => savedAt('ember-moth', ['key', 'berry-1'], ['key']),
  () => savedAt('beacon', ['ember-hill', 'ember-cave', 'ember-moth']),
];

const ALL = [
  ...Object.entries(GAMES).map(([name, game]) => ({ name, ...game })),
  { name: 'ldtk', root: 'examples/public/ldtk', view: ldtk.VIEW, setUp: ldtk.setUp },
  { name: 'stacking', root: 'examples', view: stacking.VIEW, setUp: stacking.setUp },
  ...SAVES.map((save, index) => ({
    name: `adventure, from save ${index}`,
    root: 'examples/public/adventure',
    view: adventure.VIEW,
    setUp: (engine) => adventure.setUp(engine, save()),
    steps: STEPS / SAVES.length,
  })),
  {
    name: 'wicklings',
    root: 'examples/public/wicklings',
    view: wicklings.VIEW,
    setUp: (engine) => wicklings.setUp(engine, { today: '2027-01-02' }),
  },
];

test.each(ALL)('$name', { timeout: 900_000 }, async ({ root, view, setUp, steps = STEPS }) => {
  vi.stubEnv('WAGGLE_ROOT', join(import.meta.dirname, '../packages', root));
  const warn = vi.spyOn(console, 'warn');
  const finding = await explore(setUp, { keys: KEYS, engine: view, runs: 1, steps, rewind: true });
  expect(finding?.error).toBeUndefined();
  // It warns if one-way doors kept it from rewinding most of the run.
  expect(warn).not.toHaveBeenCalled();
});

// What each release's fixtures were made from.
import { join } from 'node:path';
import { Engine } from '../../packages/engine/src/index.js';
import { setUpGame as setUpDemo } from '../../packages/demo-treasure-hunter/src/game.js';
import { VIEW as DEMO_VIEW } from '../../packages/demo-treasure-hunter/src/rules.js';
import * as blocks from '../../packages/examples/blocks/game.js';
import * as platformer from '../../packages/examples/platformer/set-up.js';
import * as shooter from '../../packages/examples/shooter/game.js';
import * as starter from '../../packages/starter/src/game.js';

export const FIXTURES = join(import.meta.dirname, 'fixtures');

export const GAMES = {
  demo: { root: 'demo-treasure-hunter', view: DEMO_VIEW, setUp: (engine) => setUpDemo(engine) },
  platformer: {
    root: 'examples/public/platformer',
    view: platformer.VIEW,
    setUp: platformer.setUp,
  },
  shooter: { root: 'examples', view: shooter.VIEW, setUp: shooter.setUpGame },
  blocks: { root: 'examples', view: blocks.VIEW, setUp: blocks.startGame },
  starter: { root: 'starter', view: starter.VIEW, setUp: starter.setUpGame },
};

/** What a slot can hold, at its edges. */
export const SAVED_DATA = {
  text: 'Zoë "\\" 蜂 🐝\n\u0000\ud800',
  numbers: [0, -0, 0.1 + 0.2, -1e-300, Number.MAX_SAFE_INTEGER],
  nested: { empty: {}, none: null, rows: [[true], [false, []]] },
};

/** A headless engine that finds that game's files. */
export function engineFor(game, options = {}) {
  process.env.WAGGLE_ROOT = join(import.meta.dirname, '../../packages', GAMES[game].root);
  return Engine.headless(options);
}

// Records a game's win anew, after a change to its rules or the engine's results:
// `node scripts/record-win.js [adventure | wicklings]`.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './paths.js';
import { runSource } from './run-source.js';

/** The file of each game's tests that has its `recordWin`. */
const PLAYERS = { adventure: 'route.ts', wicklings: 'player.ts' };

const [game = 'adventure'] = process.argv.slice(2);
if (!Object.hasOwn(PLAYERS, game))
  throw new Error(`Name one of: ${Object.keys(PLAYERS).join(', ')}.`);
const folder = join(ROOT, 'packages/examples/test', game);
process.env.WAGGLE_ROOT = join(ROOT, 'packages/examples/public', game);
const recording = await runSource(join(folder, PLAYERS[game]), ({ recordWin }) => recordWin());
writeFileSync(join(folder, 'fixtures/win.json'), JSON.stringify(recording));

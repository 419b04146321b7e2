// Records the adventure's win anew, after a change to its rules, its map or the engine's results.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './paths.js';
import { runSource } from './run-source.js';

const folder = join(ROOT, 'packages/examples/test/adventure');
process.env.WAGGLE_ROOT = join(ROOT, 'packages/examples/public/adventure');
const recording = await runSource(join(folder, 'route.ts'), ({ recordWin }) => recordWin());
writeFileSync(join(folder, 'fixtures/win.json'), JSON.stringify(recording));

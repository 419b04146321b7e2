// The kinds of game that can be made: the files of each, by path, and its README's first advice.
// The template's files go over those, and a kind's `own` files over the template's.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEMO, EXAMPLES, ROOT } from '../paths.js';

const STARTER = join(ROOT, 'packages/starter');
/** An installed game shows it. */
const ICON = 'public/icon.svg';
/** Browser tests need this repository's harness, and `tools` only redraws the demo's own art. */
const LEFT_OUT = /^(node_modules|dist|tools|test\/browser)$|\.DS_Store$|\.zip$/;

export const KINDS = {
  demo: {
    advice: 'Change a number in `src/rules.ts` and save. Then read `src/dungeon/level.ts`.',
    read: () => [...readFolder(DEMO), [ICON, readFileSync(join(STARTER, ICON))]],
  },
  platformer: {
    advice:
      'Change a number at the top of `src/hero.ts` and save, or open `public/level.tmj` in ' +
      '[Tiled](https://www.mapeditor.org). Arrows run and climb, Space jumps, and R turns time back.',
    read: readPlatformer,
  },
  blank: {
    advice: 'Change `SPEED` in `src/game.ts` and save. The arrow keys move the square.',
    read: () => readFolder(STARTER),
  },
  online: {
    advice:
      'Choose "Invite a friend", and open the link in a second window. Then change `SPEED` in ' +
      '`src/game.ts`.',
    read: () => readFolder(join(ROOT, 'packages/starter-online')),
    own: () => readFolder(join(import.meta.dirname, 'online')),
    isOnline: true,
  },
};

/** The example's code and art on the starter's page, with a start and tests of its own. */
function readPlatformer() {
  const example = [...readFolder(join(EXAMPLES, 'platformer'))]
    .filter(([path]) => path.endsWith('.ts'))
    .map(([path, content]) => [path === 'set-up.ts' ? 'src/game.ts' : `src/${path}`, content]);
  const art = [...readFolder(join(EXAMPLES, 'public/platformer'))].map(([path, content]) => [
    `public/${path}`,
    content,
  ]);
  const own = readFolder(join(import.meta.dirname, 'platformer'));
  return [...readFolder(STARTER), ...example, ...art, ...own];
}

/** The `[path, content]` of each file in a folder and below it. */
export function* readFolder(root, prefix = '') {
  for (const entry of readdirSync(join(root, prefix), { withFileTypes: true })) {
    const path = prefix + entry.name;
    if (LEFT_OUT.test(path)) continue;
    if (entry.isDirectory()) yield* readFolder(root, `${path}/`);
    else yield [path, readFileSync(join(root, path))];
  }
}

// The tutorial begins in a checkout. A reader of the site has none, and downloads what that would make.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { KINDS } from '../new-game/kinds.js';
import { planGame, vendored } from '../new-game/plan.js';
import { DEMO } from '../paths.js';
import { PUBLIC, stage } from './places.js';
import { TARBALL } from './project.js';

const NAME = 'treasure-hunter';
const ART = ['public/sprites.png', 'public/sprites.json'];
/** The first section's heading, and its text up to the end of its commands. */
const FIRST_STEP = /^(## .+\n)[^]*?^```sh\n[^]*?^```\n/m;

/** Call it once the tarball is staged. */
export function stageTutorialProject() {
  const files = planGame(KINDS.blank, NAME);
  for (const path of ART) files.set(path, readFileSync(join(DEMO, path)));
  files.set(vendored(KINDS.blank)[0].tarball, readFileSync(join(PUBLIC, TARBALL)));
  const entries = [...files].map(([path, content]) => [
    `${NAME}/${path}`,
    typeof content === 'string' ? strToU8(content) : content,
  ]);
  stage(`public/${NAME}.zip`, zipSync(Object.fromEntries(entries)));
}

export function startFromDownload(tutorial) {
  if (!FIRST_STEP.test(tutorial)) throw new Error('The tutorial no longer begins with commands.');
  return tutorial.replace(
    FIRST_STEP,
    `$1
Download <a href="../${NAME}.zip" download>${NAME}.zip</a>, which holds a blank game, the pictures and the engine, and unzip it. With Node 20.19 or later:

\`\`\`sh
cd ${NAME}
npm install
npm run dev
\`\`\`
`,
  );
}

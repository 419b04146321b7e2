// Writes docs/reference/size.md.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { ROOT } from '../paths.js';

const PAGE = join(ROOT, 'docs/reference/size.md');

const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;
const asCode = (imports) => imports.replace(/\w+/g, '`$&`');
const line = (...cells) => `| ${cells.join(' | ')} |`;
const sizes = ({ gzip, brotli }) => [kilobytes(gzip), kilobytes(brotli)];
const onDemand = ({ later }) => (later ? kilobytes(later) : '');

export async function writePage({ core, alone, additions, demo, oldTarget }) {
  const text = `# Size

<!-- \`npm run size -- --write\` writes this page, from scripts/size/page.js. -->

A game ships the core, and besides it only what it imports. CI fails when the core is over
${core.limit.toLocaleString('en')} bytes gzipped, or holds an opt-in module.

| A game's scripts | Gzip | Brotli |
| --- | --: | --: |
${line(`The core: ${asCode(core.imports)}`, ...sizes(core))}
${alone.map((row) => line(`Only ${asCode(row.imports)}`, ...sizes(row))).join('\n')}
${line('Treasure Hunter, the demo, with its own code', ...sizes(demo))}

**Keep the build target at ES2022 or later**, as Vite's default is. Below that, a bundler rewrites
every private field: with \`build.target: '${oldTarget.target}'\` the core is ${kilobytes(oldTarget.gzip)} larger, gzipped.

What an \`Engine\` offers through its options and members, such as fitting, the camera and the
joystick, is part of the core, because a bundler can leave out only what is not named.

## What each import adds

Each row is the core with those imports, less the core alone. Modules share code, so several
together add less than the sum of their rows.

| For | Imports | Gzip | Brotli | On demand |
| --- | --- | --: | --: | --: |
${additions.map((row) => line(row.name, asCode(row.imports), ...sizes(row), onDemand(row))).join('\n')}

## Method

\`npm run size\` installs the built engine as a package, and bundles each row by Vite with its
defaults. Gzip is at level 9 and Brotli at quality 11; a kB is 1,000 bytes. Both count what a game
downloads at first. On demand is the gzipped code that only some files fetch, such as a map with
slopes or Zstandard layers. The rows and
their limits are in \`scripts/size/imports.js\`.
`;
  await writeFile(PAGE, await format(text, { ...(await resolveConfig(PAGE)), filepath: PAGE }));
}

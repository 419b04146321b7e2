// Fails if the source uses something that a browser named in docs/limits.md lacks, by MDN's data.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import ts from 'typescript';
import { featuresOfCss } from './compat/css.js';
import { OPTIONAL } from './compat/optional.js';
import { findLacks, readVersions } from './compat/support.js';
import { findUses } from './compat/uses.js';
import { DEMO, ENGINE, EXAMPLES, ONLINE, ROOT } from './paths.js';

const FOLDERS = [
  ENGINE,
  ONLINE,
  DEMO,
  EXAMPLES,
  join(ROOT, 'packages/starter'),
  join(ROOT, 'packages/starter-online'),
];
const NOT_FOR_BROWSERS = /^(node_modules|dist|test|scripts|server)$/;

function* listFiles(folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (!entry.isDirectory()) yield join(folder, entry.name);
    else if (!NOT_FOR_BROWSERS.test(entry.name)) yield* listFiles(join(folder, entry.name));
  }
}

const { config } = ts.readConfigFile(join(ENGINE, 'tsconfig.json'), ts.sys.readFile);
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ENGINE);
const files = FOLDERS.flatMap((folder) => [...listFiles(folder)]);
const named = (ending) => files.filter((file) => file.endsWith(ending));
const uses = findUses(named('.ts'), options);
for (const file of named('.css')) {
  for (const [index, text] of readFileSync(file, 'utf8').split('\n').entries()) {
    uses.push(...featuresOfCss(text).map((feature) => ({ file, line: index + 1, feature })));
  }
}

const versions = readVersions(readFileSync(join(ROOT, 'docs/limits.md'), 'utf8'));
const lacking = uses
  .map((use) => ({ ...use, lacks: findLacks(use.feature, versions) }))
  .filter(({ lacks }) => lacks.length);
const faults = [
  ...lacking
    .filter(({ feature }) => !OPTIONAL[feature])
    .map(
      (use) => `${relative(ROOT, use.file)}:${use.line}: ${use.feature}: ${use.lacks.join(', ')}`,
    ),
  ...Object.keys(OPTIONAL)
    .filter((feature) => !lacking.some((use) => use.feature === feature))
    .map((feature) => `scripts/compat/optional.js: ${feature} need not be listed any more`),
];
if (faults.length) {
  console.error([...new Set(faults)].join('\n'));
  console.error(
    'Use something else, or name a later version in docs/limits.md. If a game runs rightly ' +
      'without it, say why in scripts/compat/optional.js.',
  );
  process.exitCode = 1;
} else {
  console.log(`Checked ${new Set(uses.map((use) => use.feature)).size} browser features.`);
}

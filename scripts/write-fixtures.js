// Has the commit that is checked out write the saves and recordings that later releases must open.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from './paths.js';
import { runSource } from './run-source.js';

const release = execFileSync('git', ['rev-parse', 'HEAD'], { encoding: 'utf8' }).slice(0, 7);
await runSource(join(ROOT, 'test/releases/write.ts'), ({ writeFixtures }) =>
  writeFixtures(release),
);
console.log(`Wrote test/releases/fixtures/${release}.`);

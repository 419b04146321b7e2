// Has the commit that is checked out write the saves and recordings that later releases must open.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { defaultServerConditions, runnerImport } from 'vite';
import { ROOT } from './paths.js';

const release = execFileSync('git', ['rev-parse', 'HEAD'], { encoding: 'utf8' }).slice(0, 7);
const resolve = {
  conditions: ['waggle-source', ...defaultServerConditions],
  noExternal: ['waggle-engine'],
};
const { module } = await runnerImport(join(ROOT, 'test/releases/write.ts'), {
  environments: { inline: { resolve } },
});
await module.writeFixtures(release);
console.log(`Wrote test/releases/fixtures/${release}.`);

import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { findDocuments } from '../scripts/documents.js';
import { ROOT } from '../scripts/paths.js';

const guides = findDocuments().filter((path) => posix.dirname(path) === 'docs');
const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');

test('the guides have at most 32,000 words, as `wc -w docs/*.md` counts them', () => {
  expect(guides.map(read).join('\n').match(/\S+/g)!.length).toBeLessThanOrEqual(32_000);
});

test('the README links to every guide', () => {
  const readme = read('README.md');
  expect(guides.filter((path) => !readme.includes(`](${path})`))).toEqual([]);
});

// Puts the manual in the engine's folder, so that the packed engine carries it.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { findDocuments } from './documents.js';
import { ENGINE, ROOT } from './paths.js';

/** Its words, and its relative path. */
const LINK = /\[([^\]]+)\]\((\.\.\/[^)#]+)[^)]*\)/g;

const copy = join(ENGINE, 'docs');
rmSync(copy, { recursive: true, force: true });
if (!process.argv.includes('--remove')) {
  cpSync(join(ROOT, 'docs'), copy, { recursive: true });
  for (const page of findDocuments().filter((path) => path.startsWith('docs/'))) {
    // The package holds no examples, so a link out of the manual would be dead.
    const text = readFileSync(join(ROOT, page), 'utf8').replace(LINK, (link, words, path) => {
      const target = posix.join(posix.dirname(page), path);
      return target.startsWith('docs/') ? link : `${words} (\`${target}\` in the repository)`;
    });
    writeFileSync(join(ENGINE, page), text);
  }
}

// Puts the manual in the engine's folder, so that the packed engine carries it.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ENGINE, ROOT } from './paths.js';

/** Its words, and its path from the repository's root. */
const LINK_OUT_OF_MANUAL = /\[([^\]]+)\]\(\.\.\/([^)#]+)[^)]*\)/g;

const copy = join(ENGINE, 'docs');
rmSync(copy, { recursive: true, force: true });
if (!process.argv.includes('--remove')) {
  cpSync(join(ROOT, 'docs'), copy, { recursive: true });
  for (const name of readdirSync(copy).filter((name) => name.endsWith('.md'))) {
    // The package holds no examples, so a link to one would be dead.
    const text = readFileSync(join(copy, name), 'utf8');
    writeFileSync(
      join(copy, name),
      text.replace(LINK_OUT_OF_MANUAL, '$1 (`$2` in the repository)'),
    );
  }
}

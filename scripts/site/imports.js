import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PAGES } from './places.js';

/** A link to the reference for each value that `code` imports from the engine. Stage that first. */
export function linkImports(code) {
  const lists = code.match(/(?<=import \{)[^}]+(?=\} from 'waggle-engine')/g) ?? [];
  // The first word: of `name as other`, the name, and of `type Name`, nothing that is exported.
  const used = lists.flatMap((list) => list.split(',').map((item) => /\w+/.exec(item)?.[0]));
  return JSON.parse(readFileSync(join(PAGES, 'api/names.json'), 'utf8'))
    .filter(({ name }) => used.includes(name))
    .map(({ name, link }) => `[\`${name}\`](${link})`)
    .sort()
    .join(', ');
}

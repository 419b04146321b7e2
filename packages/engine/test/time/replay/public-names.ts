import { readFileSync, readdirSync } from 'node:fs';
import * as waggle from 'waggle-engine';

const ENGINE = new URL('../../../', import.meta.url);
const read = (path: string) => readFileSync(new URL(path, ENGINE), 'utf8');
const namesIn = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, name]) => name!);

/** The name of each property in the API's report, or documented since on an exported class. */
export function publicNames(): string[] {
  const classes = readdirSync(new URL('src', ENGINE), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.ts'))
    .map((path) => read(`src/${path}`))
    .filter((text) =>
      namesIn(text, /^export (?:abstract )?class (\w+)/gm).some((name) => name in waggle),
    );
  return [
    ...namesIn(
      read('waggle-engine.api.md'),
      /^ +(?:readonly |get )?(\w+)(?:\??:|(?<=get \w+)\()/gm,
    ),
    ...namesIn(
      classes.join(''),
      /(?<!@internal.*)\*\/\n {2}(?:readonly |get )?(\w+)(?:\??:| =|(?<=get \w+)\()/g,
    ),
  ];
}

// A stack tells of the code as Vite has served it. The author needs the line as it was written.

import { SourceMap } from 'node:module';
import type { ViteServer } from './types.js';

/** This package's own code. */
export const OWN_FOLDER = decodeURI(new URL('../..', import.meta.url).pathname).replace(
  /^\/(\w:)/,
  '$1',
);
/** The path, the line and the column at the end of a line of any browser's stack. */
const FRAME = /https?:\/\/[^/\s]+(\/\S*):(\d+):(\d+)\)?$/gm;

export function isGames(file: string): boolean {
  return !file.includes('/node_modules/') && !file.startsWith(OWN_FOLDER) && !file.includes('\0');
}

/** Tells a page that sends a stack of the first place in it that is the game's own. */
export function answerForSources(server: ViteServer): void {
  server.ws.on('waggle:source', (stack: string, page) => {
    void findPlace(server, stack)
      .catch(() => undefined)
      .then((place) => page.send('waggle:source', { stack, place }));
  });
}

async function findPlace(
  { config: { root, base }, moduleGraph }: ViteServer,
  stack: string,
): Promise<{ label: string; url: string } | undefined> {
  for (const [, path, servedLine, servedColumn] of stack.matchAll(FRAME)) {
    const module = await moduleGraph.getModuleByUrl(decodeURI(path!.slice(base.length - 1)));
    if (!module?.file || !isGames(module.file)) continue;
    const { file, transformResult } = module;
    const served = [Number(servedLine) - 1, Number(servedColumn) - 1] as const;
    // Plain JavaScript has no map, and keeps its lines.
    const map = transformResult?.map;
    const entry = map && 'sources' in map ? new SourceMap(map as never).findEntry(...served) : null;
    const [line, column] =
      entry && 'originalLine' in entry ? [entry.originalLine, entry.originalColumn] : served;
    const place = encodeURIComponent(`${file}:${line + 1}:${column + 1}`);
    const label = `${file.replace(`${root}/`, '')}:${line + 1}`;
    return { label, url: `${base}__open-in-editor?file=${place}` };
  }
  return undefined;
}

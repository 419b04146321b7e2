// The Vite plugin. It brings the developer's tools to each page that calls `enableDebug`, and has
// them keep the run whenever Vite reloads that page.

import { reloadOnAssetChange } from './assets.js';
import { ERRORS_MODULE, PAGE_CODE, TOOLS_MODULE } from './page-code.js';
import { OWN_FOLDER, answerForSources, isGames } from './sources.js';
import type { VitePlugin } from './types.js';

const SCRIPT = /\.([cm]?[jt]sx?|vue|svelte)(\?|$)|[?&]html-proxy/;

// eslint-disable-next-line no-restricted-globals -- The server's clock, which no step reads.
const now = (): number => Date.now();

/**
 * Gives a game that calls `enableDebug` live editing, a timeline and an inspector under `vite dev`.
 * It does nothing in a build, under Vitest, or with `server.hmr` off.
 */
export function waggle(): VitePlugin {
  let editedAt = now();
  return {
    name: 'waggle',
    // After other plugins, when a component's file has become JavaScript.
    enforce: 'post',
    apply: ({ server }, { command, mode }) =>
      command === 'serve' && mode !== 'test' && server?.hmr !== false,

    // Vite must bundle an installed engine and its tools together, or each would have its own
    // `Entity`. Its scan cannot find the tools, which only the plugin's own module imports.
    config: () =>
      OWN_FOLDER.includes('/node_modules/')
        ? { optimizeDeps: { include: ['waggle-engine', 'waggle-engine/devtools'] } }
        : undefined,

    configureServer(server) {
      reloadOnAssetChange(server, () => (editedAt = now()));
      answerForSources(server);
    },
    resolveId: (id) => (PAGE_CODE.has(id) ? `\0${id}` : undefined),
    load: (id) => (id.startsWith('\0') ? PAGE_CODE.get(id.slice(1)) : undefined),
    transformIndexHtml(_html, { server }) {
      const src = `${server?.config.base}@id/__x00__${ERRORS_MODULE}`;
      // An age, since a phone's clock is not the server's.
      const age = String(now() - editedAt);
      return [{ tag: 'script', attrs: { type: 'module', src, 'data-waggle-edit-age': age } }];
    },

    // An import runs first wherever it stands, and at the end it moves no line of the source map.
    // The module then waits until the tools have fetched the run, which `enableDebug` needs at once.
    transform(code, id, options) {
      const isGamesScript = SCRIPT.test(id) && isGames(id);
      if (options?.ssr || !isGamesScript || !code.includes('enableDebug')) return undefined;
      return { code: `${code}\nimport '${TOOLS_MODULE}';\n`, map: null };
    },
  };
}

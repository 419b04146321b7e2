// The Vite plugin. It brings the developer's tools to each page that calls `enableDebug`, and has
// them keep the run whenever Vite reloads that page.

import { reloadOnAssetChange } from './assets.js';
import type { VitePlugin } from './types.js';

const CLIENT = 'virtual:waggle';
const RESOLVED_CLIENT = `\0${CLIENT}`;
const SCRIPT = /\.([cm]?[jt]sx?|vue|svelte)(\?|$)|[?&]html-proxy/;
/** This package's own code, whose comments and errors speak of `enableDebug`. */
const OWN_FOLDER = decodeURI(new URL('../..', import.meta.url).pathname).replace(/^\/(\w:)/, '$1');

/** Vite waits for this listener before it reloads. It leaves a page alone for another's HTML. */
const CLIENT_CODE = `
import { installDevtools, pageHost } from 'waggle-engine/devtools';

const tools = await installDevtools(pageHost());
import.meta.hot.on('vite:beforeFullReload', ({ path }) => {
  const page = decodeURI(location.pathname).replace(/\\/$/, '/index.html');
  const isOthers = path?.endsWith('.html') && path !== '/index.html' && !page.endsWith(path);
  if (!isOthers) return tools.keepRun();
});
`;

/**
 * Gives a game that calls `enableDebug` live editing, a timeline and an inspector under `vite dev`.
 * It does nothing in a build, under Vitest, or with `server.hmr` off.
 */
export function waggle(): VitePlugin {
  return {
    name: 'waggle',
    // After other plugins, when a component's file has become JavaScript.
    enforce: 'post',
    apply: ({ server }, { command, mode }) =>
      command === 'serve' && mode !== 'test' && server?.hmr !== false,

    // Vite must bundle an installed engine and its tools together, or each would have its own
    // `Entity`. Its scan cannot find the tools, which only the client below imports.
    config: () =>
      OWN_FOLDER.includes('/node_modules/')
        ? { optimizeDeps: { include: ['waggle-engine', 'waggle-engine/devtools'] } }
        : undefined,

    configureServer: reloadOnAssetChange,
    resolveId: (id) => (id === CLIENT ? RESOLVED_CLIENT : undefined),
    load: (id) => (id === RESOLVED_CLIENT ? CLIENT_CODE : undefined),

    // An import runs first wherever it stands, and at the end it moves no line of the source map.
    // The module then waits until the client has fetched the run, which `enableDebug` needs at once.
    transform(code, id, options) {
      const isGames =
        SCRIPT.test(id) && !id.includes('/node_modules/') && !id.startsWith(OWN_FOLDER);
      if (options?.ssr || !isGames || !code.includes('enableDebug')) return undefined;
      return { code: `${code}\nimport '${CLIENT}';\n`, map: null };
    },
  };
}

// The two modules that the plugin serves to a page.

export const TOOLS_MODULE = 'virtual:waggle';
export const ERRORS_MODULE = 'virtual:waggle-errors';

/** It has a script of its own, so it runs even if the game's modules cannot be linked. */
const ERRORS_CODE = `
const hot = import.meta.hot;

export function findSource(stack) {
  hot.send('waggle:source', stack);
  return new Promise((resolve) => {
    hot.on('waggle:source', (answer) => answer.stack === stack && resolve(answer.place));
  });
}

// Vite's overlay shows what fails before enableDebug has been reached.
addEventListener('error', async ({ error, filename, lineno, colno }) => {
  const isStarting = globalThis.attachWaggleTools || document.readyState !== 'complete';
  if (!error || !isStarting || document.querySelector('waggle-devtools')) return;
  const place = await findSource(\`\${error.stack}\\n\${filename}:\${lineno}:\${colno}\`);
  const Overlay = customElements.get('vite-error-overlay');
  const id = place && new URL(place.url, location).searchParams.get('file');
  document.body.append(new Overlay({ message: String(error), stack: '', id }));
});
`;

const TOOLS_CODE = `
import { installDevtools, pageHost } from 'waggle-engine/devtools';

// A worker may import a module of the game too.
if (globalThis.document) {
  const hot = import.meta.hot;
  const findSource = async (stack) => (await import('${ERRORS_MODULE}')).findSource(stack);
  const age = document.querySelector('[data-waggle-edit-age]')?.dataset.waggleEditAge;
  const responseStart = performance.getEntriesByType('navigation')[0]?.responseStart ?? 0;
  const editedAt = age && Date.now() - performance.now() + responseStart - age;
  const tools = await installDevtools(Object.assign(pageHost(), { findSource, editedAt }));
  // Vite waits for this listener before it reloads. It leaves a page alone for another's HTML.
  hot.on('vite:beforeFullReload', ({ path }) => {
    const page = decodeURI(location.pathname).replace(/\\/$/, '/index.html');
    const isOthers = path?.endsWith('.html') && path !== '/index.html' && !page.endsWith(path);
    if (!isOthers) return tools.keepRun();
  });
  // A change of Vite's configuration restarts the server, and the page reloads once that is back.
  let isUnloading = false;
  addEventListener('beforeunload', () => (isUnloading = true));
  hot.on('vite:ws:disconnect', () => isUnloading || tools.keepRun());
}
`;

export const PAGE_CODE: ReadonlyMap<string, string> = new Map([
  [TOOLS_MODULE, TOOLS_CODE],
  [ERRORS_MODULE, ERRORS_CODE],
]);

// Vite reloads a page only for a file that the page imports. Maps, images and sounds are fetched.

import type { ViteServer } from './types.js';

/** Milliseconds to wait for the rest of a save: an editor may write twice, or several files. */
const SETTLE_TIME = 40;

/**
 * Reloads when a file changes that a page has asked for, even in vain. Others are passed over, such
 * as an editor's backups beside a map. `onEdit` hears of each change to such a file or a module.
 */
export function reloadOnAssetChange(server: ViteServer, onEdit: () => void): void {
  const requested = new Set<string>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  server.middlewares.use(({ url = '/' }, response, next) => {
    const files = filesFor(url, server.config);
    for (const file of files) requested.add(file);
    // Vite watches only its root. One outside it is added once Vite has agreed to serve it.
    if (/\/@fs\/[^?]*\.\w+(\?|$)/.test(url) && !url.includes('/node_modules/'))
      response.on('finish', () => response.statusCode < 400 && server.watcher.add(files[0]!));
    next();
  });

  server.watcher.on('all', (_event, path) => {
    const file = path.replaceAll('\\', '/');
    const isVites = file.endsWith('.html') || server.moduleGraph.getModulesByFile(file)?.size;
    if (isVites || requested.has(file)) onEdit();
    if (isVites || !requested.has(file)) return;
    clearTimeout(timer);
    timer = setTimeout(() => server.ws.send({ type: 'full-reload' }), SETTLE_TIME);
  });
}

/** Each file that could answer a request. */
function filesFor(url: string, { root, publicDir, base }: ViteServer['config']): string[] {
  let path = url.replace(/[?#].*/, '');
  if (path.startsWith(base)) path = path.slice(base.length - 1);
  try {
    path = decodeURIComponent(path);
  } catch {
    // A stray % stands for itself.
  }
  if (path.startsWith('/@fs/')) return [path.replace(/^\/@fs(\/(?=\w:))?/, '')];
  return [root + path, publicDir + path];
}

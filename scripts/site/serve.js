import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { preview } from 'vite';

/** Serves a built site as a static host does: its files, no CORS, and 404.html for all else. */
export function serveSite(folder, base, options = {}) {
  const notFound = (request, response, next) => {
    const { pathname } = new URL(request.url, 'site:/');
    if (existsSync(join(folder, decodeURIComponent(pathname)))) return next();
    response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' });
    response.end(readFileSync(join(folder, '404.html')));
  };
  return preview({
    configFile: false,
    appType: 'mpa',
    base,
    build: { outDir: folder },
    preview: { cors: false, ...options },
    plugins: [
      {
        name: 'not-found',
        configurePreviewServer: (server) => () => server.middlewares.use(notFound),
      },
    ],
  });
}

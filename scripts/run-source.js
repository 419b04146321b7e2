import { createServer, defaultServerConditions } from 'vite';

/** Imports a TypeScript file against the engine's source, and returns what `use` makes of it. */
export async function runSource(path, use) {
  const server = await createServer({
    configFile: false,
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
    ssr: {
      resolve: { conditions: ['waggle-source', ...defaultServerConditions] },
      noExternal: ['waggle-engine'],
    },
  });
  // It stays open meanwhile, since the engine imports some code only when a file needs it.
  try {
    return await use(await server.ssrLoadModule(path));
  } finally {
    await server.close();
  }
}

// The little of Vite that the plugin uses. Vite's own types would add Node's globals to every file
// of the engine, and tie it to one version of Vite.

export interface ViteServer {
  config: { root: string; publicDir: string; base: string };
  middlewares: {
    use(handle: (request: { url?: string }, response: unknown, next: () => void) => void): unknown;
  };
  watcher: {
    on(event: 'all', handle: (event: string, file: string) => void): unknown;
  };
  moduleGraph: { getModulesByFile(file: string): { size: number } | undefined };
  ws: { send(payload: { type: 'full-reload' }): void };
}

/** A plugin, as Vite's `plugins` option takes it. */
export interface VitePlugin {
  name: string;
  enforce: 'post';
  apply(config: { server?: { hmr?: unknown } }, env: { command: string; mode: string }): boolean;
  config(): { optimizeDeps: { include: string[] } } | undefined;
  configureServer(server: ViteServer): void;
  resolveId(id: string): string | undefined;
  load(id: string): string | undefined;
  transform(
    code: string,
    id: string,
    options?: { ssr?: boolean },
  ): { code: string; map: null } | undefined;
}

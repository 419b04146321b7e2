// The little of Vite that the plugin uses. Vite's own types would add Node's globals to every file
// of the engine, and tie it to one version of Vite.

/** The part of Vite's development server that the plugin uses. */
export interface ViteServer {
  /** Where the game's files are, and the path under which they are served. */
  config: { root: string; publicDir: string; base: string };
  /** Sees each request. */
  middlewares: {
    use(handle: (request: { url?: string }, response: unknown, next: () => void) => void): unknown;
  };
  /** Tells of each file that changes. */
  watcher: {
    on(event: 'all', handle: (event: string, file: string) => void): unknown;
  };
  /** Knows which files are modules. */
  moduleGraph: { getModulesByFile(file: string): { size: number } | undefined };
  /** Sends to the open pages. */
  ws: { send(payload: { type: 'full-reload' }): void };
}

/** A plugin, as Vite's `plugins` option takes it. */
export interface VitePlugin {
  /** What Vite calls it in messages. */
  name: string;
  /** It runs after Vite's own plugins. */
  enforce: 'post';
  /** True where Vite should use it: in a development server that reloads pages. */
  apply(config: { server?: { hmr?: unknown } }, env: { command: string; mode: string }): boolean;
  /** What it adds to Vite's configuration. */
  config(): { optimizeDeps: { include: string[] } } | undefined;
  /** Joins the development server. */
  configureServer(server: ViteServer): void;
  /** Claims the name of its own module. */
  resolveId(id: string): string | undefined;
  /** The code of its own module. */
  load(id: string): string | undefined;
  /** Changes a module as it is served. */
  transform(
    code: string,
    id: string,
    options?: { ssr?: boolean },
  ): { code: string; map: null } | undefined;
}

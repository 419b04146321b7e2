// The little of Vite that the plugin uses. Vite's own types would add Node's globals to every file
// of the engine, and tie it to one version of Vite.

/** The part of Vite's development server that the plugin uses. */
export interface ViteServer {
  /** Where the game's files are, and the path under which they are served. */
  config: { root: string; publicDir: string; base: string };
  /** Sees each request. */
  middlewares: {
    use(
      handle: (
        request: { url?: string },
        response: { statusCode: number; on(event: 'finish', handle: () => void): unknown },
        next: () => void,
      ) => void,
    ): unknown;
  };
  /** Tells of each file that changes. */
  watcher: {
    on(event: 'all', handle: (event: string, file: string) => void): unknown;
    add(file: string): unknown;
  };
  /** Knows which files are modules, and what has become of them. */
  moduleGraph: {
    getModulesByFile(file: string): { size: number } | undefined;
    getModuleByUrl(
      url: string,
    ): Promise<{ file: string | null; transformResult: { map: object | null } | null } | undefined>;
  };
  /** Talks with the open pages. */
  ws: {
    send(payload: { type: 'full-reload' }): void;
    on(
      event: string,
      handle: (data: never, page: { send(event: string, data: unknown): void }) => void,
    ): void;
  };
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
  /** Claims the name of one of its own modules. */
  resolveId(id: string): string | undefined;
  /** The code of one of its own modules. */
  load(id: string): string | undefined;
  /** Adds its script to a page. */
  transformIndexHtml(
    html: string,
    context: { server?: { config: { base: string } } },
  ): { tag: string; attrs: Record<string, string> }[];
  /** Changes a module as it is served. */
  transform(
    code: string,
    id: string,
    options?: { ssr?: boolean },
  ): { code: string; map: null } | undefined;
}

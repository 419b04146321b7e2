/** A place in the game's own source. */
export interface SourcePlace {
  /** Such as 'src/hero.ts:12'. */
  label: string;
  /** A request for this URL opens the place in an editor. */
  url: string;
}

/**
 * Whatever reloads the game's page, and keeps its run meanwhile. A run is opaque, and survives
 * `structuredClone`, so it can go to IndexedDB or through `postMessage`.
 */
export interface DevtoolsHost {
  /** What `save` was last given, before the reload. Null or undefined starts afresh. */
  load(): Promise<unknown>;
  /** Keeps `run` until the next call. One comes as the page loses the focus, and as it unloads. */
  save(run: unknown): Promise<void>;
  /** Loads the game again, with its present code and files. */
  reload(): void;
  /**
   * When the game's files last changed, as `Date.now()` counts. It tells of an edit that came between
   * two pages, when neither could be asked to `keepRun`. Default: never.
   */
  editedAt?: number;
  /**
   * Starts a hidden copy of the game, whose host is `guest`, until `signal` aborts. It works out
   * where an entity is going. Without it, a trail shows only where the entity has been.
   */
  spawn?(guest: DevtoolsHost, signal: AbortSignal): void;
  /** The first place in an error's stack that is the game's own. Without it, no line is shown. */
  findSource?(stack: string): Promise<SourcePlace | undefined>;
}

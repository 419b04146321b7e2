// What `enableDebug` takes and gives, and how the developer's tools take its place.

import type { Engine } from '../../core/index.js';
import type { Recorder, Recording, Replay } from '../../time/replay/index.js';

/** The options of `enableDebug`. */
export interface DebugOptions {
  /** The `KeyboardEvent.code` that shows and hides it. Default 'Backquote'. */
  key?: string;
  /** Default false, or true with the `waggle()` plugin. */
  visible?: boolean;
  /** True says that the game's state lives in fields, so the timeline goes back in place. Default false. */
  rewind?: boolean;
  /** What Save writes. Default: a new one, if the engine has run no step. */
  recorder?: Recorder;
  /** Given the recording that Load has read. Default: downloads the present run, reloads and replays it. */
  onLoad?: (recording: Recording) => void;
}

/** What `enableDebug` returns. It holds and slows the loop, which no step can tell. */
export interface DebugOverlay {
  /** Null if the overlay came after the first step. */
  readonly recorder: Recorder | null;
  /** The replay that Load began, for its `data`. Otherwise null. */
  readonly replay: Replay | null;
  /** Hiding it also ends its pause and slow motion. */
  visible: boolean;
  /** Takes the overlay away. Destroying the engine does so too. */
  destroy(): void;
}

/** Returns nothing to leave that engine to the plain overlay. */
export type AttachTools = (engine: Engine, options: DebugOptions) => DebugOverlay | undefined;

/** The tools are found on the page, not imported, so that no build can hold them. */
export interface ToolsPage {
  attachWaggleTools?: AttachTools;
}

// All that crosses a reload. It is plain data, and is not kept for long, so it has no migrations:
// what another version of the tools has saved is left behind.

import type { Edit, EntityPath } from '../../time/replay/seams.js';
import type { JournalData } from './journal.js';
import type { Picture } from './pictures.js';
import type { Trail } from './trails.js';

export const SESSION_FORMAT = 'waggle-session-2';

/** A step of note on the timeline. */
export interface Mark {
  kind: 'scene' | 'error' | 'difference';
  step: number;
  text: string;
  /** An error's stack, after those of its causes. */
  stack?: string;
}

/** A run, and where in it the game is to arrive. */
export interface Run {
  /** As JSON, which is quicker to store than its many small arrays. */
  recording: string;
  step: number;
  paused: boolean;
  /** A step that threw. The game rests before it, until an edit lets it try for `step` again. */
  crash?: Mark;
  /** The inspector's, to be made on arrival. */
  edit?: Edit;
  /** True for someone's file, whose saves must never reach the developer's own. */
  isOpened?: boolean;
  /** True if the game's files may have changed since the recording's checksums were taken. */
  isEdited?: boolean;
  /** True for a dropped run with next to no input. */
  isIdle?: boolean;
  /** The messages of errors that the game has gone on after. Any other stops a catch-up. */
  knownErrors?: string[];
  journal?: JournalData;
  marks: Mark[];
  pictures: Picture[];
}

/** How the tools were left. */
export interface Settings {
  visible: boolean;
  inspector: boolean;
  boxes: boolean;
  stats: boolean;
  slow: boolean;
  search: string;
  selected?: EntityPath;
  /** The selected entity's trail before the latest edit. */
  formerTrail?: Trail;
  /** The id of the control that had the focus. */
  focus?: string;
}

export interface SavedSession {
  format: typeof SESSION_FORMAT;
  /** None starts afresh. */
  run?: Run;
  /** What Undo brings back, the latest last. */
  droppedRuns: Run[];
  /** None gives the defaults. */
  settings?: Settings;
  /** As `Date.now()` counts. */
  savedAt?: number;
}

export function isSavedSession(value: unknown): value is SavedSession {
  return (value as SavedSession | undefined)?.format === SESSION_FORMAT;
}

// All that crosses a reload. It is plain data, and is not kept for long, so it has no migrations:
// what another version of the tools has packed is left behind.

import type { EntityPath } from '../../time/replay/seams.js';
import type { JournalData } from './journal.js';
import type { Picture } from './pictures.js';
import type { Trail } from './trails.js';

export const LUGGAGE_FORMAT = 'waggle-luggage-1';

/** A step of note on the timeline. */
export interface Mark {
  kind: 'scene' | 'error' | 'difference';
  step: number;
  text: string;
}

/** A run, and where in it the game is to arrive. */
export interface Run {
  /** As JSON, which is quicker to store than its many small arrays. */
  recording: string;
  step: number;
  paused: boolean;
  /** A step that threw. The game rests before it, until an edit lets it try for `step` again. */
  crash?: Mark & { stack: string };
  /** True for someone's file, whose saves must never reach the developer's own. */
  isOpened: boolean;
  /** True once the game is known to differ from the recording, whose checksums then say nothing. */
  hasStaleChecksums: boolean;
  journal?: JournalData;
  marks: Mark[];
  pictures: Picture[];
}

/** How the tools were left. */
export interface Desk {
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

export interface Luggage {
  format: typeof LUGGAGE_FORMAT;
  /** None starts afresh. */
  run?: Run;
  desk: Desk;
}

export function isLuggage(value: unknown): value is Luggage {
  return (value as Luggage | undefined)?.format === LUGGAGE_FORMAT;
}

// The runs that Undo brings back.

import type { Recording } from '../../time/replay/index.js';
import { SESSION_FORMAT, type Run, type SavedSession } from './saved-session.js';

const MAX_RUNS = 10;
/** A run that was only reloaded still has the presses that did it, such as Ctrl, Shift and R. */
const MAX_IDLE_INPUTS = 4;
const INPUTS: readonly unknown[] = ['key', 'down', 'wheel', 'axis', 'message', 'plugin'];

/** `runs` with one more at `index`. When they are too many, one that nobody played goes first. */
export function withDropped(runs: Run[], run: Run | undefined, index = runs.length): Run[] {
  if (!run) return runs;
  // Without what a replay makes anew.
  const dropped = { ...forChangedGame(run), paused: true, journal: undefined, pictures: [] };
  const all = [...runs.slice(0, index), { ...dropped, isIdle: isIdle(run) }, ...runs.slice(index)];
  if (all.length <= MAX_RUNS) return all;
  const spare = all.find((one) => one.isIdle) ?? runs[0];
  return all.filter((one) => one !== spare);
}

/** A session that starts afresh, from which Undo leads back to the runs of this one. */
export function afresh({ run, droppedRuns }: Omit<SavedSession, 'format'>): SavedSession {
  return { format: SESSION_FORMAT, droppedRuns: withDropped(droppedRuns, run) };
}

/** Without its errors: those that have not been mended will come again. */
export function forChangedGame(run: Run): Run {
  const marks = run.marks.filter(({ kind }) => kind !== 'error');
  return { ...run, marks, crash: undefined, isEdited: true };
}

/** For an edit that comes when the session has been saved already, perhaps to rest before a throw. */
export function afterEdit(saved: SavedSession): SavedSession {
  return { ...saved, run: saved.run && forChangedGame(saved.run) };
}

/** True for a run that nobody has played. */
export function isIdle({ recording }: Run): boolean {
  const inputs = (JSON.parse(recording) as Recording).timeline.filter((entry) =>
    typeof entry === 'number'
      ? entry < 0
      : typeof entry[0] === 'number' || INPUTS.includes(entry[0]),
  );
  return inputs.length <= MAX_IDLE_INPUTS;
}

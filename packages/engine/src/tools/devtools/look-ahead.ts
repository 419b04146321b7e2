// Where an entity is going. A hidden copy of the game replays the run, goes on
// for a few seconds, and reports.

import type { Engine } from '../../core/index.js';
import { hook, isStepping, setLoopSpeed } from '../../core/seams.js';
import type { DebugOverlay } from '../debug/index.js';
import { replay } from '../../time/replay/index.js';
import { findByPath, type EntityPath } from '../../time/replay/seams.js';
import { Reruns, stepsRun } from '../../core/state/seams.js';
import type { DevtoolsHost } from './host.js';
import { catchUp, whenStarted } from './catch-up.js';
import { TRAIL_STEPS, middleOf, type Trail } from './trails.js';

const FORMAT = 'waggle-look-ahead';
/** Milliseconds. Short, since the copy shares a thread with the page that is being used. */
const SLICE_TIME = 12;

export interface LookAhead {
  recording: string;
  step: number;
  entity: EntityPath;
}

export function isLookAhead(value: unknown): value is LookAhead {
  return (value as { format?: string } | undefined)?.format === FORMAT;
}

/** Calls `onTrail` later, unless the returned function is called first. */
export function lookAhead(
  host: DevtoolsHost,
  question: LookAhead,
  onTrail: (trail: Trail) => void,
): () => void {
  const controller = new AbortController();
  const guest: DevtoolsHost = {
    load: async () => ({ format: FORMAT, ...question }),
    async save(trail) {
      if (controller.signal.aborted) return;
      // A copy, or its arrays would keep the other page alive.
      onTrail(structuredClone(trail) as Trail);
      controller.abort();
    },
    reload() {},
  };
  host.spawn?.(guest, controller.signal);
  return () => controller.abort();
}

/**
 * Keeps the hidden copy's errors out of the console. It may be dropped in the middle of a download,
 * and any true error shows on the page that it is a copy of.
 */
export function muteErrors(): void {
  for (const type of ['error', 'unhandledrejection']) {
    addEventListener(type, (event) => event.preventDefault());
  }
}

/** Stands in for the tools in the hidden copy. Its saves stay in memory, as in any replay. */
export function answerLookAhead(
  engine: Engine,
  question: LookAhead,
  host: DevtoolsHost,
): DebugOverlay {
  const playback = replay(engine, question.recording, { onDivergence() {} });
  let hasThrown = false;
  engine.on('error', () => (hasThrown ||= !isStepping(engine)));
  engine.resource(Reruns).isMuted = true;
  // The steps past the recording's end are not the player's, so the outside must not hear of them.
  engine.resource(Reruns).confirm(Infinity);
  setLoopSpeed(engine, 0);

  const runTo = (step: number): Promise<void> =>
    catchUp(engine, playback, {
      stepsLeft: () => (hasThrown ? 0 : step - stepsRun(engine)),
      sliceTime: SLICE_TIME,
    });

  const answer = async (): Promise<void> => {
    await whenStarted(engine);
    await runTo(question.step);
    const entity = findByPath(engine, question.entity);
    const trail: Trail = [];
    hook(engine, 'endStep', () => {
      if (entity?.engine) trail.push({ step: stepsRun(engine), ...middleOf(entity) });
    });
    await runTo(question.step + TRAIL_STEPS);
    await host.save(trail);
  };
  void answer();
  return {
    recorder: null,
    replay: playback.data === null ? null : playback,
    visible: false,
    destroy() {},
  };
}

// One run of the game, in an engine of its own.

import { Engine, type EngineOptions } from '../../core/index.js';
import { record, type Recording } from '../../time/replay/index.js';
import { divertSaves, type SaveDiversion } from '../../files/save/index.js';
import { PendingLoads } from '../../core/tasks/seams.js';
import { checkForNaN } from './find-nan.js';
import { perform, type Move } from './moves.js';

export interface Game {
  setUp(engine: Engine): unknown;
  check(engine: Engine): unknown;
  options: EngineOptions;
}

export interface Failure {
  error: unknown;
  /** It ends with the step that failed. */
  recording: Recording;
  /** What was played, up to and including that step. */
  moves: readonly Move[];
}

/** Plays until something fails, or the moves or `maxSteps` run out. */
export async function runTrial(
  game: Game,
  chooseMoves: (engine: Engine) => Iterable<Move>,
  maxSteps: number,
): Promise<Failure | null> {
  const engine = Engine.headless(game.options);
  const { time, signal } = engine;
  const loads = engine.resource(PendingLoads);
  const errors: unknown[] = [];
  const moves: Move[] = [];
  let moveStart = 0;
  divertSaves(engine, keepWritesInMemory());
  const recorder = record(engine);
  engine.on('error', (error) => errors.push(error));

  try {
    await game.setUp(engine);
    if (errors.length) throw errors[0];
    for (const move of chooseMoves(engine)) {
      const steps = perform(engine, move, moves.at(-1));
      moves.push(move);
      moveStart = time.step;
      while (!steps.next().done) {
        if (time.step >= maxSteps || signal.aborted) return null;
        if (loads.size) await Promise.all(loads);
        engine.step();
        if (errors.length) throw errors[0];
        checkForNaN(engine);
        const checked = game.check(engine);
        if (checked instanceof Promise) await checked;
      }
    }
    return null;
  } catch (error) {
    const last = moves.pop();
    // A drag keeps its length, which sets its pace.
    if (last) moves.push(last.press?.to ? last : { ...last, steps: time.step - moveStart });
    return { error, recording: recorder.recording, moves };
  } finally {
    destroyQuietly(engine);
  }
}

/** A game that has failed may fail again as it ends, which must not hide the first error. */
function destroyQuietly(engine: Engine): void {
  try {
    engine.destroy();
  } catch {
    // No recording could show it, since it comes after the last step.
  }
}

/** Each run starts from the saves as they are, and leaves them so. Node has no `localStorage`. */
function keepWritesInMemory(): SaveDiversion {
  const written = new Map<string, string | null>();
  return (store) => ({
    getItem(key) {
      try {
        return written.has(key) ? written.get(key) : store.getItem(key);
      } catch {
        return null;
      }
    },
    setItem: (key, text) => void written.set(key, text),
    removeItem: (key) => void written.set(key, null),
  });
}

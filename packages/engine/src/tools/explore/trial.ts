// One run of the game, in an engine of its own.

import { Engine, type EngineOptions } from '../../core/index.js';
import { record, type Recording } from '../../time/replay/index.js';
import { divertSaves, type SaveDiversion } from '../../files/save/index.js';
import { stepsRun } from '../../core/state/seams.js';
import { PendingLoads } from '../../core/tasks/seams.js';
import { checkBoxes, searchForNaN } from './find-nan.js';
import { perform, type Move } from './moves.js';

export interface Game {
  setUp(engine: Engine): unknown;
  check(engine: Engine): unknown;
  options: EngineOptions;
  /** Steps between searches of the whole state for NaN, each of which costs many steps. */
  searchInterval: number;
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
  const engine = newEngine(game);
  const { signal } = engine;
  const loads = engine.resource(PendingLoads);
  const errors: unknown[] = [];
  const moves: Move[] = [];
  let moveStart = 0;
  const recorder = record(engine);
  engine.on('error', (error) => errors.push(error));

  try {
    await game.setUp(engine);
    if (errors.length) throw errors[0];
    for (const move of chooseMoves(engine)) {
      const steps = perform(engine, move, moves.at(-1));
      moves.push(move);
      moveStart = stepsRun(engine);
      while (!steps.next().done) {
        if (stepsRun(engine) >= maxSteps || signal.aborted) return null;
        if (loads.size) await Promise.all(loads);
        engine.step();
        if (errors.length) throw errors[0];
        checkBoxes(engine);
        const step = stepsRun(engine);
        if (step % game.searchInterval === 0 || step === maxSteps) searchForNaN(engine);
        const checked = game.check(engine);
        if (checked instanceof Promise) await checked;
      }
    }
    return null;
  } catch (error) {
    const last = moves.pop();
    // A drag keeps its length, which sets its pace.
    if (last) moves.push(last.press?.to ? last : { ...last, steps: stepsRun(engine) - moveStart });
    return { error, recording: recorder.recording, moves };
  } finally {
    destroyQuietly(engine);
  }
}

export function newEngine({ options }: Game): Engine {
  const engine = Engine.headless(options);
  divertSaves(engine, keepWritesInMemory());
  return engine;
}

/** A game that has failed may fail again as it ends, which must not hide the first error. */
export function destroyQuietly(engine: Engine): void {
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

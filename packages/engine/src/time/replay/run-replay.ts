import type { Engine } from '../../core/index.js';
import { stepsRun } from '../../core/state/seams.js';
import type { Replay } from './replay.js';

/** Sets the game up and steps it to `end` at once. It rejects with the first error or divergence. */
export async function runReplay(
  engine: Engine,
  playback: Replay,
  setUp: () => unknown,
  { end = playback.steps, allowDivergence = false } = {},
): Promise<void> {
  // With the game's own handler in place, `step` would not throw.
  const errors: unknown[] = [];
  const stopListening = engine.on('error', (error) => errors.push(error));
  try {
    await setUp();
    engine.stop();
    while (stepsRun(engine) < end && !engine.signal.aborted) {
      const { loading } = playback;
      if (loading) await loading;
      engine.step();
      engine.stop();
      if (errors.length) throw errors[0];
      if (playback.divergence && !allowDivergence) throw playback.divergence;
    }
  } finally {
    stopListening();
  }
}

import type { Engine } from '../../core/index.js';
import { replay, type Recording } from '../../time/replay/index.js';
import { runReplay, watchExactness } from '../../time/replay/seams.js';
import { check } from '../../core/support/check.js';

/** The options of `playRecording`. */
export interface PlayOptions {
  /** Stops after this step, counted from the recording's start. Default: the recording's last. */
  untilStep?: number;
  /** True plays on past a divergence, as a recording of a bug must once that is fixed. Default false. */
  allowDivergence?: boolean;
}

/**
 * Replays a recording as fast as it can, in a new engine. `setUp` starts the game, and is given the
 * recording's `data`. It rejects with what the game throws, or with a `DivergenceError`.
 */
export async function playRecording<Data = unknown>(
  engine: Engine,
  recording: Recording | string,
  setUp: (engine: Engine, data: Data) => unknown,
  { untilStep, allowDivergence = false }: PlayOptions = {},
): Promise<void> {
  check(typeof setUp === 'function', 'setUp', 'a function that starts the game', setUp);
  const playback = replay(engine, recording, { onDivergence() {} });
  watchExactness(engine);
  const { steps, data } = playback;
  const end = untilStep ?? steps;
  const isWithin = Number.isInteger(end) && end >= 0 && end <= steps;
  check(isWithin, 'untilStep', `a whole number from 0 to the recording's ${steps}`, end);

  await runReplay(engine, playback, () => setUp(engine, data as Data), { end, allowDivergence });
}

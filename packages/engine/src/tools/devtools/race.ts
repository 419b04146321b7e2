// Runs steps as fast as they go, and leaves the page time to answer.

import type { Engine } from '../../core/index.js';
import type { Replay } from '../../time/replay/index.js';
import { Reruns } from '../../core/state/seams.js';

/** The clock is read once in this many steps. */
const STEPS_PER_LOOK = 4;

export interface RaceOptions {
  /** Asked before each step. */
  stepsLeft(): number;
  /** Milliseconds of steps from one break to the next. */
  sliceTime: number;
}

/** Resolves once the game has set itself up and has called `engine.start`. */
export async function whenStarted(engine: Engine): Promise<void> {
  do await new Promise(requestAnimationFrame);
  while (!engine.running && !engine.time.step && !engine.signal.aborted);
}

/** The engine's loop rests meanwhile: a picture of a step on the way would only cost time. */
export async function race(
  engine: Engine,
  playback: Replay | null,
  { stepsLeft, sliceTime }: RaceOptions,
): Promise<void> {
  const reruns = engine.resource(Reruns);
  const restsLoop = engine.running && stepsLeft() > 1;
  let breakAt = performance.now() + sliceTime;
  if (restsLoop) engine.stop();
  while (stepsLeft() > 0 && !engine.signal.aborted) {
    const loading = playback?.loading;
    if (loading) await loading;
    else if (engine.time.step % STEPS_PER_LOOK || performance.now() < breakAt) {
      reruns.isRacing = stepsLeft() > 1 && playback?.done === false;
      engine.step();
      reruns.isRacing = false;
    } else {
      await nextTask();
      breakAt = performance.now() + sliceTime;
    }
  }
  if (restsLoop && !engine.signal.aborted) engine.start();
}

/** Not a timer, which a browser holds back for up to a second in a tab that is not in front. */
function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (event) => {
      port1.close();
      resolve(event);
    };
    port2.postMessage(null);
  });
}

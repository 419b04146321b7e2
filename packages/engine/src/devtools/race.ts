// Runs steps as fast as they go, and leaves the page time to answer.

import type { Engine } from '../core/index.js';
import type { Replay } from '../replay/index.js';

export interface RaceOptions {
  /** Asked before each step. */
  shouldGoOn(): boolean;
  /** Milliseconds of steps from one break to the next. */
  sliceTime: number;
}

/** Resolves once the game has set itself up and has called `engine.start`. */
export async function whenStarted(engine: Engine): Promise<void> {
  do await new Promise(requestAnimationFrame);
  while (!engine.running && !engine.time.step && !engine.signal.aborted);
}

export async function race(
  engine: Engine,
  playback: Replay | null,
  { shouldGoOn, sliceTime }: RaceOptions,
): Promise<void> {
  let breakAt = performance.now() + sliceTime;
  while (shouldGoOn() && !engine.signal.aborted) {
    const loading = playback?.loading;
    if (loading) await loading;
    else if (performance.now() < breakAt) engine.step();
    else {
      await nextTask();
      breakAt = performance.now() + sliceTime;
    }
  }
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

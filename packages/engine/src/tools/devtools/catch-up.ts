// Runs steps by hand: as fast as they go, with time for the page to answer, or at a steady pace.

import type { Engine } from '../../core/index.js';
import type { Replay } from '../../time/replay/index.js';
import { Reruns, stepsRun } from '../../core/state/seams.js';

/** The clock is read once in this many steps. */
const STEPS_PER_LOOK = 4;

/** A slow frame is not made up for with more steps than this. */
const MAX_STEPS_PER_FRAME = 5;

export interface CatchUpOptions {
  /** Asked before each step. */
  stepsLeft(): number;
  /** Milliseconds of steps from one break to the next. */
  sliceTime: number;
}

/** Resolves once the game has set itself up and has called `engine.start`. */
export async function whenStarted(engine: Engine): Promise<void> {
  do await new Promise(requestAnimationFrame);
  while (!engine.running && !stepsRun(engine) && !engine.signal.aborted);
}

/** The engine's loop rests meanwhile: a picture of a step on the way would only cost time. */
export async function catchUp(
  engine: Engine,
  playback: Replay | null,
  { stepsLeft, sliceTime }: CatchUpOptions,
): Promise<void> {
  const reruns = engine.resource(Reruns);
  const restsLoop = engine.running && stepsLeft() > 1;
  let breakAt = performance.now() + sliceTime;
  if (restsLoop) engine.stop();
  while (stepsLeft() > 0 && !engine.signal.aborted) {
    const loading = playback?.loading;
    if (loading) await loading;
    else if (stepsRun(engine) % STEPS_PER_LOOK || performance.now() < breakAt) {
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

/** Calls `step` at `speed` times the rate of the engine's steps, until the result is called. */
export function keepPace(engine: Engine, speed: number, step: () => void): () => void {
  let isOn = true;
  let last = performance.now();
  let due = 0;
  const frame = (now: number): void => {
    due = Math.min(due + ((now - last) / 1000 / engine.stepLength) * speed, MAX_STEPS_PER_FRAME);
    last = now;
    for (; isOn && due >= 1; due--) step();
    if (isOn) requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
  return () => (isOn = false);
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

// A hero who is alone has no partner to relight them, and turns back time instead.

import { AudioPlugin, addRewind, type SceneScope } from 'waggle-engine';
import type { Run } from './run.js';

const SECONDS = 4;
const SPEED = 4;
/** Seconds for which a snuffed hero lies there, before time turns back by itself. */
const SHOCK = 0.6;

/** Two at first, and another on every second floor. */
export function hourglassesLeft({ floorIndex, hourglass }: Run): number {
  return 2 + Math.floor(floorIndex / 2) - hourglass.spent;
}

export function addHourglass(scope: SceneScope, run: Run, isAsked: () => boolean): void {
  const { hourglass } = run;
  const { engine } = scope;

  function turn(): void {
    hourglass.spent++;
    // Never back up the stairs.
    const steps = Math.min(SECONDS, run.floor.age) / engine.stepLength;
    hourglass.stepsLeft = Math.floor(steps / SPEED);
    engine.use(AudioPlugin).play(run.assets.sounds.rewind!);
  }

  function when(): boolean {
    const isSnuffed = run.phase === 'lost' && run.phaseTime > SHOCK;
    const isWanted = isSnuffed || (run.phase === 'fight' && run.floor.age > 1 && isAsked());
    if (!hourglass.stepsLeft && isWanted && hourglassesLeft(run)) turn();
    if (!hourglass.stepsLeft) return false;
    if (--hourglass.stepsLeft) return true;
    // Time cannot go back across a pause, so the hero may still be lying there.
    if (run.phase === 'lost') run.enter('fight');
    run.heroes[0]!.relight(2);
    return false;
  }

  addRewind(scope, { when, seconds: SECONDS, speed: SPEED, keep: hourglass });
}

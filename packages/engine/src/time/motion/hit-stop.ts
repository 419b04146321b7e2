import type { Engine, Resource } from '../../core/index.js';
import { PRIORITY } from '../../core/seams.js';
import { check, checkNotNegative } from '../../core/support/check.js';
import { TIME_TOLERANCE } from '../../core/tasks/seams.js';

/**
 * The seconds of hit stop that are left. `timeScale` is 0 only for the moment in which the clock
 * reads it, so a game may read, set or tween its own at any time, and none can be left at 0.
 */
const HitStop: Resource<{ left: number }> = {
  name: 'HitStop',
  create(engine) {
    const stop = { left: 0 };
    let ownScale: number | undefined;
    const hold = (): void => {
      if (stop.left <= TIME_TOLERANCE) return;
      stop.left -= engine.stepLength;
      ownScale ??= engine.timeScale;
      engine.timeScale = 0;
    };
    const release = (): void => {
      if (ownScale !== undefined) engine.timeScale = ownScale;
      ownScale = undefined;
    };
    engine.on('beforestep', hold, { priority: PRIORITY.holdClock });
    engine.on('input', release, { priority: PRIORITY.releaseClock });
    return stop;
  },
};

/**
 * Holds game time for `seconds` of real time, from the next step, to give a blow its weight. Steps go
 * on with a `dt` of 0. It always ends: no pause or scene change holds it, and two do not add up.
 */
export function hitStop(engine: Engine, seconds: number): void {
  check(engine?.resource, 'The first argument of hitStop', 'an Engine', engine);
  checkNotNegative(seconds, 'The length of a hit stop');
  const stop = engine.resource(HitStop);
  stop.left = Math.max(stop.left, seconds);
}

import type { Engine } from '../../core/index.js';
import { holdClock } from '../../core/seams.js';
import { check, checkNotNegative } from '../../core/support/check.js';

/**
 * Holds game time for `seconds` of real time, from the next step, to give a blow its weight. Steps go
 * on with a `dt` of 0. It always ends: no pause or scene change holds it, and two do not add up.
 */
export function hitStop(engine: Engine, seconds: number): void {
  check(engine?.time, 'The first argument of hitStop', 'an Engine', engine);
  holdClock(engine, checkNotNegative(seconds, 'The length of a hit stop'));
}

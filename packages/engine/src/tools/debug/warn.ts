import { watchForMistakes } from '../checks/seams.js';
import type { Engine } from '../../core/index.js';
import { watchExactness } from '../../time/replay/seams.js';

/** From now on, warns of slips such as a NaN, and of calls that a replay cannot repeat. */
export function warnOfMistakes(engine: Engine): void {
  watchForMistakes(engine);
  watchExactness(engine);
}

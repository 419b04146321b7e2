import type { Engine } from '../engine.js';
import { installed } from '../inspect.js';
import type { Resource } from '../system.js';
import { notState } from './marks.js';

/** How far restores have set `time.step` back in all. */
export const StepsUndone: Resource<{ count: number }> = {
  name: 'StepsUndone',
  create: () => notState({ count: 0 }),
};

/** The steps begun so far. Unlike `time.step`, it never goes back. */
export function stepsRun(engine: Engine): number {
  return engine.time.step + (installed(engine, StepsUndone)?.count ?? 0);
}

// What modules and tools need of a game's state. None of it is public.

export { Kept } from './keep-state.js';
export { formOf } from './form-of.js';
export { Door, STATE, decorationOf, markStill } from './marks.js';
export type { Form, Note } from './note.js';
export { OnceOnly } from './once-only.js';
export { Reruns, type RerunState } from './reruns.js';
export { Rewinders, type Snapshot } from './rewinder.js';
export { rootsOf } from './roots.js';
export { StepsUndone, stepsRun } from './steps-run.js';

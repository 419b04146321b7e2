// What a module needs for work that outlasts a step: a task takes game time, and a load takes real
// time. None of it is public but the types that `motion` exports.

export { LOAD_ENDED, LoadCount, PendingLoads, StepLoad, endsLoad } from './step-load.js';
export { loadingEngine, noteLoading } from './loading-engine.js';
export { MAX_DT, TIME_TOLERANCE } from '../clock.js';
export { Task, Ticker, checkCount, checkInterval, moversOf, tasksOf } from './task.js';
export type { Clock, Owner } from './task.js';

export type { Owner, Task } from '../../core/tasks/seams.js';
export { along, shortestTurn, type Course } from './course.js';
export { cutscene, type Script } from './cutscene.js';
export { ease, type Easing } from './easing.js';
export { hitStop } from './hit-stop.js';
export type { Wait } from './script-task.js';
export { sequence, type SequenceBlock, type SequenceItem } from './sequence.js';
export { after, every, type Timer } from './timer.js';
export { tween, type Tween, type TweenOptions, type TweenValues } from './tween.js';

// What the playtester shares with `Tester`. None of it is public.

export { centerOf } from './aim.js';

export { divertSaves, type SaveDiversion, type SaveUse } from './divert.js';
export type { Migrations } from './format.js';
export type { SaveProblem, SaveResult, UpdateResult } from './problem.js';
export type { SaveChange } from './change.js';
export { SaveSlot, type SaveSlotOptions } from './save-slot.js';
export { MemoryStore, type SaveStore } from './store.js';

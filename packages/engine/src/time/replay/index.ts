export { Decorative, addToChecksum } from './checked-state.js';
export type { StatePart } from './checksum.js';
export { DivergenceError } from './divergence.js';
export type { Recording } from './format.js';
export { loadRecording } from './read-recording.js';
export { record, type RecordOptions, type Recorder } from './recorder.js';
export { replay, type Replay, type ReplayOptions } from './replay.js';
export type { Difference } from './snapshot.js';
export { asDecoration } from './decoration.js';

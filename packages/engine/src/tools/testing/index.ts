export { MemoryRoom, type MemoryRoomOptions } from './memory-room.js';
export { playRecording, type PlayOptions } from './play-recording.js';
export { Tester, type PointerOptions, type WaitOptions } from './tester.js';
export type { TestGestures } from './test-gestures.js';

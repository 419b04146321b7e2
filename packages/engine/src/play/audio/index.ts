export { loadSound } from './load-sound.js';
export { optionalSound } from './optional-sound.js';
export type { Mixer } from './mixer.js';
export type { Sound, SoundStream } from './player.js';
export { AudioPlugin } from './plugin.js';
export { SpatialAudioPlugin, type SpatialAudio, type SpatialOptions } from './spatial.js';
export { streamSound } from './stream-sound.js';
export type { SoundGroup, Voice, VoiceOptions } from './voice.js';

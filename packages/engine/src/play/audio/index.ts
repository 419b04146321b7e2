export { loadSound } from './load-sound.js';
export { optionalSound } from './optional-sound.js';
export type { Mixer, SoundGroup } from './mixer.js';
export type { Sound, SoundStream } from './player.js';
export { AudioPlugin } from './plugin.js';
export { streamSound } from './stream-sound.js';
export type { Voice, VoiceOptions } from './voice.js';

import { join } from 'node:path';

/** Holds half a second of a 440 Hz sine, at an eighth of full scale, in each format. */
export const FILES = join(import.meta.dirname, 'files');

export const TONES = [
  ...['tone.wav', 'tone.flac', 'tone.ogg', 'tone.opus', 'tone.webm'],
  ...['tone.mp3', 'mpeg2.mp3', 'tone.m4a', 'tone.aac'],
];

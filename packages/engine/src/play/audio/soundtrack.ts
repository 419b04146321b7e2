import type { Resource } from '../../core/index.js';
import type { Voice } from './voice.js';

/** What a game has asked to go on sounding. Unlike the mixer, it goes back with the game's state. */
export interface Soundtrack {
  /** The looping effects that have not been stopped. */
  readonly loops: Set<Voice>;
  /** The latest track, which may have been stopped. */
  music: Voice | undefined;
}

export const Soundtrack: Resource<Soundtrack> = {
  name: 'Soundtrack',
  create: () => ({ loops: new Set(), music: undefined }),
};

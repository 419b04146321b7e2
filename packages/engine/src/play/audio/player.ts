/** The part of a sound that repeats, in seconds. An `end` of Infinity is the sound's own. */
export interface Loop {
  readonly start: number;
  readonly end: number;
}

/** Where in a sound one is after `position` seconds of it have been played. */
export function wrap(position: number, loop: Loop | undefined, duration: number): number {
  const end = Math.min(loop?.end ?? Infinity, duration);
  return loop && position >= end ? loop.start + ((position - end) % (end - loop.start)) : position;
}

/** What makes a voice's samples, and knows how far it has come. A channel adds level and pan. */
export interface Player {
  /** Begins, or goes on from where it halted. While it plays, this changes nothing. */
  play(into: AudioNode): void;
  /** Halts that many seconds from now, and keeps its place. */
  halt(delay: number): void;
  /** Ends that many seconds from now, and then calls its `onEnd`. */
  finish(delay: number): void;
  /** While it is halted, moves on as if it had played that long. It may call its `onEnd`. */
  skip(seconds: number): void;
  setRate(rate: number): void;
  /** Called while nothing can be heard, for a player that a halted context does not hold. */
  wait?(): void;
  /** Falls silent now and lets go of its nodes. It keeps its place, and can play into others. */
  unplug(): void;
}

/** The key of a sound that brings its own kind of player, so that other games do not ship that. */
export const CREATE_PLAYER = Symbol('createPlayer');

/** A sound file that is played as it downloads. See `streamSound`. */
export interface SoundStream {
  /** The file in each of its formats. */
  readonly urls: readonly string[];
  /** @internal */
  [CREATE_PLAYER](loop: Loop | undefined, onEnd: () => void): Player;
}

/** What a mixer can play: a result of `loadSound` or of `streamSound`. */
export type Sound = AudioBuffer | SoundStream;

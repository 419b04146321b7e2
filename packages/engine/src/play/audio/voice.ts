import { clamp } from '../../core/geometry/index.js';
import { check, checkFinite, checkNotNegative, checkPositive } from '../../core/support/check.js';
import { decodedDuration } from '../../files/assets/seams.js';
import type { Loop, Sound } from './player.js';

/** What `play` has started, or what `playMusic` has. */
export type SoundGroup = 'effects' | 'music';

/** How a sound is played. */
export interface VoiceOptions {
  /** 0 is silent and 1, the default, is the sound as recorded. */
  volume?: number;
  /** Speed and pitch: 2 is twice as fast and an octave up. Default 1. */
  rate?: number;
  /** From -1, left, to 1, right; more than that counts as the end. Default 0. */
  pan?: number;
  /** Whether it repeats until it is stopped. Default: true for music, and with a loop point. */
  loop?: boolean;
  /** Seconds into the sound at which each repeat begins. What comes before plays once. Default 0. */
  loopStart?: number;
  /** Seconds into the sound at which it goes back to `loopStart`. Default: its end. */
  loopEnd?: number;
  /** Seconds over which it fades in, and over which `signal` fades it out. Default 0. */
  fade?: number;
  /** Stops it. Default for a looping effect: the end of the scene that started it. */
  signal?: AbortSignal;
}

/** How a voice that has a place in the world reaches the listener. */
export interface Place {
  /** From 0, out of earshot, to 1. */
  readonly gain: number;
  readonly pan: number;
  /** True once what made the sound is no more. */
  readonly isGone: boolean;
}

/** What a voice is made of, and no step can change or read. */
export interface VoiceParts {
  readonly sound: Sound;
  readonly loop: Loop | undefined;
  readonly place?: Place;
  /** The signal of the scene in which it began. */
  readonly sceneSignal?: AbortSignal;
  readonly onChange: (voice: Voice) => void;
}

/**
 * One playing of a sound. It never tells whether it is heard, because that depends on the device,
 * and a game that asked could not be replayed.
 */
export class Voice {
  /** @internal Only what the game has asked for, so a voice may be kept in a game's state. */
  readonly '#settings' = { volume: 1, rate: 1, pan: 0, fade: 0, paused: false };
  /** @internal Seconds over which `stop` was told to fade it, if that was called. */
  '#fadeOut': number | null = null;
  readonly #parts: VoiceParts;
  #signal: AbortSignal | undefined;

  /** @internal */
  constructor(parts: VoiceParts, options: VoiceOptions) {
    this.#parts = parts;
    this.configure(options);
  }

  /** 0 is silent and 1, the default, is the sound as recorded. */
  get volume(): number {
    return this['#settings'].volume;
  }

  set volume(volume: number) {
    this['#settings'].volume = checkNotNegative(volume, '`volume`');
    this.#parts.onChange(this);
  }

  /** Speed and pitch: 2 is twice as fast and an octave up. Default 1. */
  get rate(): number {
    return this['#settings'].rate;
  }

  set rate(rate: number) {
    this['#settings'].rate = checkPositive(rate, '`rate`');
    this.#parts.onChange(this);
  }

  /** From -1, left, to 1, right. Default 0. */
  get pan(): number {
    return this['#settings'].pan;
  }

  set pan(pan: number) {
    this['#settings'].pan = clamp(checkFinite(pan, '`pan`'), -1, 1);
    this.#parts.onChange(this);
  }

  /** True from its own `pause` until `resume`. A pause of its whole group does not show here. */
  get paused(): boolean {
    return this['#settings'].paused;
  }

  /** Holds it where it is, until `resume`. */
  pause(): void {
    this['#settings'].paused = true;
    this.#parts.onChange(this);
  }

  /** Goes on from where it was paused, unless its group is paused too. */
  resume(): void {
    this['#settings'].paused = false;
    this.#parts.onChange(this);
  }

  /** Ends it for good, after a fade of that many seconds. With no fade, it cuts a fade-out short. */
  stop({ fade = 0 }: { fade?: number } = {}): void {
    checkNotNegative(fade, '`fade`');
    if (this.stopped && fade) return;
    this['#fadeOut'] = fade;
    this.#parts.onChange(this);
  }

  /** @internal */
  get parts(): VoiceParts {
    return this.#parts;
  }

  /** @internal */
  get signal(): AbortSignal | undefined {
    return this.#signal;
  }

  /** @internal Seconds over which it fades in. */
  get fade(): number {
    return this['#settings'].fade;
  }

  /** @internal Whether the game has ended it. It may still be fading out. */
  get stopped(): boolean {
    const { loop, place } = this.#parts;
    return this['#fadeOut'] !== null || !!this.#signal?.aborted || !!(loop && place?.isGone);
  }

  /** @internal Seconds over which it fades out, once it is stopped. */
  get stopFade(): number {
    return this['#fadeOut'] ?? this.fade;
  }

  /** @internal */
  configure({ volume = 1, rate = 1, pan = 0, fade = 0, signal }: VoiceOptions): void {
    this['#settings'].fade = checkNotNegative(fade, '`fade`');
    this.volume = volume;
    this.rate = rate;
    this.pan = pan;
    this.#signal = signal;
  }
}

/** Whether the options ask an effect to repeat. */
export function isLoop({ loop, loopStart, loopEnd }: VoiceOptions): boolean {
  return loop ?? (loopStart ?? loopEnd) !== undefined;
}

/** The part of a sound that the options ask to repeat, if any. */
export function toLoop(sound: Sound, options: VoiceOptions): Loop | undefined {
  const { loop, loopStart: start = 0, loopEnd: end = Infinity } = options;
  checkNotNegative(start, '`loopStart`');
  check(
    typeof end === 'number' && end > start,
    '`loopEnd`',
    `more than \`loopStart\`, ${start}`,
    end,
  );
  // Decoders differ in a sound's length, so an end that lies past it is no mistake.
  const duration = decodedDuration(sound as AudioBuffer) ?? Infinity;
  // What stands in for a sound that did not load, `silence()`, is too short to have an intro.
  if (duration <= 0.1 && start >= duration) return loop ? { start: 0, end } : undefined;
  check(!start || start < duration, '`loopStart`', `within the sound's ${duration} seconds`, start);
  return loop ? { start, end } : undefined;
}

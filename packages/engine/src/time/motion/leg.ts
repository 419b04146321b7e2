import { check, checkCallback, checkNotNegative } from '../../core/support/check.js';
import { checkCount, checkInterval } from '../../core/tasks/seams.js';
import { Easer, type Easing } from './easing.js';
import { Track } from './track.js';

/** An easing that misses 0 or 1 by less than this meant to hit it. */
const ROUNDING = 1e-12;

/** The timing of a tween, or of one part of it. */
export interface TweenOptions {
  /** Seconds from the start values to the end values. Default 0.3. */
  duration?: number;
  /** Default 'linear'. */
  ease?: Easing;
  /** Seconds to wait first. The start values are read after it. Default 0. */
  delay?: number;
  /** How many more times to play; Infinity for ever. Default 0. */
  repeat?: number;
  /** True makes each play go there and back, which takes twice the duration. Default false. */
  yoyo?: boolean;
  /** Called after each change of the values. */
  onUpdate?: () => void;
  /** Called at the end, unless the tween was cancelled. */
  onEnd?: () => void;
}

/** One part of a tween's sequence. */
export class Leg {
  tracks: Track[];
  readonly easer: Easer;
  readonly options: TweenOptions;
  readonly delay: number;
  readonly duration: number;
  readonly yoyo: boolean;
  /** How many times it runs from one end to the other. */
  readonly passes: number;
  hasBegun = false;
  /** True while a pulse is on its first way out from somewhere else than its rest. */
  private beganAway = false;

  constructor(target: object, values: object, options: TweenOptions) {
    check(values && typeof values === 'object', 'The values', 'an object such as { x: 5 }', values);
    check(
      options && typeof options === 'object',
      'The options',
      'an object such as { duration: 1 }',
      options,
    );
    const { duration = 0.3, ease = 'linear', delay = 0, repeat = 0, yoyo = false } = options;
    checkCount(repeat, 'repeat', 0);
    if (repeat) checkInterval(duration, 'The duration of a tween that repeats');
    if (options.onUpdate) checkCallback(options.onUpdate, 'onUpdate');
    if (options.onEnd) checkCallback(options.onEnd, 'onEnd');
    this.tracks = (Object.keys(values) as (keyof typeof values)[])
      .filter((key) => values[key] !== undefined)
      .map((key) => new Track(target, key, values[key]));
    // A center is found by the size, and a radius moves the corner, so a position is written last.
    this.tracks.sort((a, b) => Number(a.isPosition) - Number(b.isPosition));
    this.easer = new Easer(ease);
    this.options = options;
    this.delay = checkNotNegative(delay, 'delay');
    this.duration = checkNotNegative(duration, 'duration');
    this.yoyo = yoyo;
    this.passes = (repeat + 1) * (yoyo ? 2 : 1);
  }

  /** Reads the start values. */
  begin(): void {
    this.hasBegun = true;
    for (const track of this.tracks) {
      const start = track.begin();
      track.rest ??= start;
      this.beganAway ||= track.rest !== start;
    }
  }

  /** Takes from an `older` leg the properties that this one moves. True if there were any. */
  takeFrom(older: Leg): boolean {
    const count = older.tracks.length;
    older.tracks = older.tracks.filter((olderTrack) => {
      const own = this.tracks.filter((track) => track.clashesWith(olderTrack));
      for (const track of own)
        if (this.#isPulse() && older.#isPulse()) track.takeRestOf(olderTrack);
      return !own.length;
    });
    return older.tracks.length < count;
  }

  /** Gives the target the values at the very end. */
  writeEnd(): void {
    this.#easeToEnd();
    this.write(true);
  }

  /** Gives the target the values for `easer.value`. Until `hasTurned`, a pulse is on its first way out. */
  write(hasTurned: boolean): void {
    const { tracks } = this;
    if (hasTurned && this.beganAway) {
      this.beganAway = false;
      for (const track of tracks) track.goToRest();
      this.begin();
    }
    for (let i = 0; i < tracks.length; i++) tracks[i]!.write(this.easer);
    this.options.onUpdate?.();
  }

  /** A pulse ends where it began: it is a yoyo, or has an easing that comes back. */
  #isPulse(): boolean {
    this.#easeToEnd();
    return this.easer.value === 0;
  }

  #easeToEnd(): void {
    const { easer } = this;
    easer.value = this.yoyo ? 0 : 1;
    easer.apply();
    const whole = Math.round(easer.value);
    if (Math.abs(easer.value - whole) < ROUNDING) easer.value = whole;
  }
}

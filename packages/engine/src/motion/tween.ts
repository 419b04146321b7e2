import { Entity } from '../core/index.js';
import { check, checkCallback, checkFinite, checkNotNegative } from '../support/check.js';
import {
  Task,
  TIME_TOLERANCE,
  checkCount,
  checkInterval,
  type Clock,
  type Owner,
} from '../tasks/seams.js';
import { Easer, type Easing } from './easing.js';
import { Track } from './track.js';

/** End values for some of a target's properties, which must be numbers. */
export type TweenValues<Key extends PropertyKey> = Partial<Record<Key, number>>;

/** A mapped type over the target would not resolve for `this`, as in `tween(this, …)`. */
type HasNumbers<Key extends PropertyKey> = Record<NoInfer<Key>, number>;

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
class Leg {
  readonly tracks: Track[];
  readonly easer: Easer;
  readonly options: TweenOptions;
  readonly delay: number;
  readonly duration: number;
  readonly yoyo: boolean;
  /** How many times it runs from one end to the other. */
  readonly passes: number;
  hasBegun = false;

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
    this.tracks = Object.entries(values)
      .filter(([, end]) => end !== undefined)
      .map(([key, end]) => new Track(target, key, checkFinite(end, `The end value of ${key}`)));
    this.easer = new Easer(ease);
    this.options = options;
    this.delay = checkNotNegative(delay, 'delay');
    this.duration = checkNotNegative(duration, 'duration');
    this.yoyo = yoyo;
    this.passes = (repeat + 1) * (yoyo ? 2 : 1);
  }

  /** Gives the target the values for `easer.value`. */
  write(): void {
    const { tracks } = this;
    if (!this.hasBegun) for (const track of tracks) track.begin();
    this.hasBegun = true;
    for (let i = 0; i < tracks.length; i++) tracks[i]!.write(this.easer);
    this.options.onUpdate?.();
  }
}

/** What `tween` returns. */
export class Tween<T extends object = object> extends Task {
  readonly target: T;
  readonly #legs: Leg[] = [];
  /** Seconds since the present leg's delay began. */
  #time = 0;

  /** @internal */
  constructor(owner: Owner, target: T) {
    super(owner);
    this.target = target;
  }

  /** Adds a part that follows the others, from wherever they leave the target. Returns this tween. */
  next<Key extends keyof T = never>(
    this: Tween<T> & { target: HasNumbers<Key> },
    values: TweenValues<Key>,
    options: TweenOptions = {},
  ): Tween<T> {
    if (this.done && !this.owner.destroyed) throw new Error('This tween is over. Make a new one.');
    this.#legs.push(new Leg(this.target, values, options));
    return this;
  }

  /** Jumps to the end of the whole sequence, and calls each `onEnd` on the way. */
  skip(): void {
    while (!this.done && this.#legs.length) this.#endLeg();
  }

  /** @internal */
  advance(clock: Clock): void {
    if (this.target instanceof Entity && this.target.destroyed) return this.cancel();
    this.#time += clock.dt;
    while (!this.done) {
      const leg = this.#legs[0];
      // A callback of the last leg threw.
      if (!leg) return this.finish();
      const time = this.#time - leg.delay;
      const length = leg.duration * leg.passes;
      if (time < length - TIME_TOLERANCE) {
        if (time <= TIME_TOLERANCE) return;
        const position = time / leg.duration;
        // A pass includes its end, so that a tween that repeats does reach its end values.
        const pass = Math.floor((time - TIME_TOLERANCE) / leg.duration);
        const share = Math.min(position - pass, 1);
        leg.easer.value = leg.yoyo && pass % 2 ? 1 - share : share;
        leg.easer.apply();
        return leg.write();
      }
      this.#time = time - length;
      this.#endLeg();
    }
  }

  #endLeg(): void {
    const leg = this.#legs.shift()!;
    leg.easer.value = leg.yoyo ? 0 : 1;
    leg.write();
    if (!this.done) leg.options.onEnd?.();
    if (!this.#legs.length) this.finish();
  }
}

/** Moves an entity's numeric properties to `values` over time. The entity owns the tween. */
export function tween<T extends Entity, Key extends keyof T = never>(
  target: T & HasNumbers<Key>,
  values: TweenValues<Key>,
  options?: TweenOptions & { owner?: Owner },
): Tween<T>;
/** Moves the numeric properties of any other object, for as long as `owner` lasts. */
export function tween<T extends object, Key extends keyof T = never>(
  target: T & HasNumbers<Key>,
  values: TweenValues<Key>,
  options: TweenOptions & { owner: Owner },
): Tween<T>;
export function tween(
  target: object,
  values: object,
  options?: TweenOptions & { owner?: Owner },
): Tween {
  check(target && typeof target === 'object', "The tween's target", 'an object', target);
  const owner = options?.owner ?? (target instanceof Entity ? target : undefined);
  check(owner, 'The owner option', 'given when the target is not an entity', owner);
  return new Tween(owner, target).next(values, options).start();
}

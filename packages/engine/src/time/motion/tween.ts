import { Entity, defineResource } from '../../core/index.js';
import { check } from '../../core/support/check.js';
import { Task, TIME_TOLERANCE, type Clock, type Owner } from '../../core/tasks/seams.js';
import type { Course } from './course.js';
import { Leg, type TweenOptions } from './leg.js';

export type { TweenOptions };

/** End values for some of a target's properties, which must be numbers. */
export type TweenValues<Key extends PropertyKey> = Partial<Record<Key, number>>;

/** A mapped type over the target would not resolve for `this`, as in `tween(this, …)`. */
type HasNumbers<Key extends PropertyKey> = Record<NoInfer<Key>, number>;

/** End values of any kind: numbers, CSS colors, and what `shortestTurn` and `along` give. */
type MixedValues = Record<string, number | string | Course | undefined>;

/** A target that has a color for each color among the values, and a number for the rest. */
type Suits<Values> = NoInfer<{
  -readonly [Key in keyof Values]: Values[Key] extends string ? string | null : number;
}>;

/** The running tweens of each target, oldest first. */
const Running = /* @__PURE__ */ defineResource('Tweens', () => new WeakMap<object, Set<Tween>>());

/** What `tween` returns. */
export class Tween<T extends object = object> extends Task {
  /** The object whose numbers it changes. */
  readonly target: T;
  readonly #legs: Leg[] = [];
  /** Seconds since the present leg's delay began. */
  #time = 0;
  /** Its target's entry in `Running`, once its owner has been in an engine. */
  #peers: Set<Tween> | undefined;

  /** @internal */
  constructor(owner: Owner, target: T) {
    super(owner);
    this.target = target;
  }

  /** Adds a part that follows the others, from wherever they leave the target. Returns this tween. */
  next<Key extends keyof T = never>(
    this: Tween<T> & { target: HasNumbers<Key> },
    values: TweenValues<Key>,
    options?: TweenOptions,
  ): Tween<T>;
  next<Values extends MixedValues>(
    this: Tween<T> & { target: Suits<Values> },
    values: Values,
    options?: TweenOptions,
  ): Tween<T>;
  next(values: object, options: TweenOptions = {}): Tween<T> {
    if (this.done && !this.owner.destroyed) throw new Error('This tween is over. Make a new one.');
    this.#legs.push(new Leg(this.target, values, options));
    return this;
  }

  /** Jumps to the end of the whole sequence, and calls each `onEnd` on the way. */
  skip(): void {
    while (!this.done && this.#legs.length) this.#endLeg();
  }

  /** @internal */
  override start(): this {
    this.#join();
    return super.start();
  }

  /** @internal */
  advance(clock: Clock): void {
    if (!this.#peers) this.#join();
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
        if (!leg.hasBegun) this.#begin(leg);
        return leg.write(pass > 0);
      }
      this.#time = time - length;
      this.#endLeg();
    }
  }

  /** @internal */
  protected override ended(): void {
    this.#peers?.delete(this);
  }

  #join(): void {
    const running = this.owner.engine?.resource(Running);
    this.#peers = running && (running.get(this.target) ?? new Set()).add(this);
    running?.set(this.target, this.#peers!);
  }

  #begin(leg: Leg): void {
    if (leg.options.overwrite) {
      for (const older of this.#peers ?? []) {
        if (older === this) break;
        older.#giveWayTo(leg);
      }
    }
    leg.begin();
  }

  /** One that has lost all that it moved is over. */
  #giveWayTo(newer: Leg): void {
    const movesAny = (): boolean => this.#legs.some(({ tracks }) => tracks.length);
    if (!movesAny()) return;
    for (const leg of this.#legs) newer.takeFrom(leg);
    if (!movesAny()) this.cancel();
  }

  #endLeg(): void {
    const leg = this.#legs.shift()!;
    if (!leg.hasBegun) this.#begin(leg);
    leg.writeEnd();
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
/** The same, with colors, `shortestTurn` or `along` among the values. */
export function tween<T extends Entity, Values extends MixedValues>(
  target: T & Suits<Values>,
  values: Values,
  options?: TweenOptions & { owner?: Owner },
): Tween<T>;
export function tween<T extends object, Values extends MixedValues>(
  target: T & Suits<Values>,
  values: Values,
  options: TweenOptions & { owner: Owner },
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

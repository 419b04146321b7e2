import { Entity } from '../../core/index.js';
import { engineResource, placementOf } from '../../core/seams.js';
import { notState } from '../../core/state/index.js';
import { decorationOf } from '../../core/state/seams.js';
import { check } from '../../core/support/check.js';
import { Task, TIME_TOLERANCE, moversOf, type Clock, type Owner } from '../../core/tasks/seams.js';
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

/** The tweens of each target that is not an entity, and so cannot keep them itself. */
const PlainTargets = {
  name: 'Tweens',
  '#side': 'each' as const,
  create: () => new Map<object, Set<Tween>>(),
};

/** The same for those that a decoration owns, which no restore may reach. */
const DecorativeTargets = /* @__PURE__ */ engineResource('DecorativeTweens', () =>
  notState(new Map<object, Set<Tween>>()),
);

/** What `tween` returns. */
export class Tween<T extends object = object> extends Task {
  /** The object whose numbers it changes. */
  readonly target: T;
  private readonly legs: Leg[] = [];
  /** Seconds since the present leg's delay began. */
  private time = 0;
  /** All of its target's tweens, oldest first. A plain target's are known once there is an engine. */
  private peers: Set<Tween> | undefined;
  private plainTargets: Map<object, Set<Tween>> | undefined;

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
    this.legs.push(new Leg(this.target, values, options));
    return this;
  }

  /** Jumps to the end of the whole sequence, and calls each `onEnd` on the way. */
  skip(): void {
    while (!this.done && this.legs.length) this.#endLeg();
  }

  /** @internal Moves the way of `key` in every part, for a target that has shifted under it. */
  shift(key: string, distance: number): void {
    for (const { tracks } of this.legs) {
      for (const track of tracks) if (track.key === key) track.shiftBy(distance);
    }
  }

  /** @internal */
  override start(): this {
    super.start();
    if (this.done) return this;
    this.#join();
    // At once, or an older tween would write once more, over a start value that the game has just set.
    const first = this.legs[0]!;
    if (!first.delay) this.#takeOver(first);
    return this;
  }

  /** @internal */
  advance(clock: Clock): void {
    if (!this.peers) this.#join();
    if (this.target instanceof Entity && this.target.destroyed) return this.cancel();
    this.time += clock.dt;
    while (!this.done) {
      const leg = this.legs[0];
      // A callback of the last leg threw.
      if (!leg) return this.finish();
      const time = this.time - leg.delay;
      const length = leg.duration * leg.passes;
      if (time < length - TIME_TOLERANCE) {
        if (time <= TIME_TOLERANCE) return;
        const position = time / leg.duration;
        // A pass includes its end, so that a tween that repeats does reach its end values.
        const pass = Math.floor((time - TIME_TOLERANCE) / leg.duration);
        const share = Math.min(position - pass, 1);
        if (!leg.hasBegun) this.#begin(leg);
        leg.easer.value = leg.yoyo && pass % 2 ? 1 - share : share;
        leg.easer.apply();
        return leg.write(pass > 0 || (!leg.yoyo && share > 0.5));
      }
      this.time = time - length;
      this.#endLeg();
    }
  }

  /** @internal */
  protected override ended(): void {
    this.peers?.delete(this);
    if (!this.peers?.size) this.plainTargets?.delete(this.target);
  }

  #join(): void {
    const { target } = this;
    if (target instanceof Entity) this.peers = moversOf(target) as Set<Tween>;
    else {
      const isDecorative = decorationOf(placementOf(this.owner));
      this.plainTargets = this.owner.engine?.resource(
        isDecorative ? DecorativeTargets : PlainTargets,
      );
      if (!this.plainTargets) return;
      this.peers = this.plainTargets.get(target) ?? new Set();
      this.plainTargets.set(target, this.peers);
    }
    this.peers.add(this);
  }

  #begin(leg: Leg): void {
    this.#takeOver(leg);
    leg.begin();
  }

  /** Takes a leg's properties from every part of each older tween. One that is left with none is over. */
  #takeOver(leg: Leg): void {
    if (!this.peers || this.peers.size === 1) return;
    for (const older of this.peers) {
      if (older === this) return;
      let hasLost = false;
      for (const olderLeg of older.legs) hasLost = leg.takeFrom(olderLeg) || hasLost;
      if (hasLost && older.legs.every(({ tracks }) => !tracks.length)) older.cancel();
    }
  }

  #endLeg(): void {
    const leg = this.legs.shift()!;
    if (!leg.hasBegun) this.#begin(leg);
    leg.writeEnd();
    if (!this.done) leg.options.onEnd?.();
    if (!this.legs.length) this.finish();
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

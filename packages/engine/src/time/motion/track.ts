import { Entity } from '../../core/index.js';
import { placementOf, type Placement } from '../../core/seams.js';
import { checkFinite } from '../../core/support/check.js';
import { mixColors } from './color.js';
import type { Course } from './course.js';

const DIRECT_KEYS = ['x', 'y', 'alpha', 'rotation', 'scaleX', 'scaleY', 'width', 'height'];

/** What a property really changes, and by how much for each of its own units. */
interface Effect {
  keys: readonly string[];
  scale: number;
}

function effectOf(target: object, key: string): Effect {
  if (target instanceof Entity) {
    if (key === 'centerX') return { keys: ['x'], scale: 1 };
    if (key === 'centerY') return { keys: ['y'], scale: 1 };
    if (key === 'radius' && '#isRound' in target) return { keys: ['width', 'height'], scale: 2 };
  }
  return { keys: [key], scale: 1 };
}

/** One property on its way from a start value to an end value. */
export class Track {
  readonly key: string;
  /** Where a pulse comes back to. */
  rest: number | string | undefined;
  private start = 0;
  /** How far its whole way has been moved, by `shiftBy`. */
  private shift = 0;
  /** The way of a color or a course, which depends on nothing but the progress. */
  private valueAt: ((progress: number) => number | string) | undefined;
  readonly #target: Record<string, number | string>;
  readonly #effect: Effect;
  readonly #end: number = 0;
  /** The end value, unless it is a plain number. */
  readonly #goal: string | Course | undefined;
  /** The entity's own numbers, unless its class has put another setter in front of this one. */
  readonly #placement: Placement | undefined;

  constructor(target: object, key: string, end: number | string | Course) {
    this.#target = target as Record<string, number | string>;
    this.key = key;
    this.#effect = effectOf(target, key);
    const isColor = typeof end === 'string' && typeof this.#target[key] !== 'number';
    if (isColor || (end as Course | null)?.plot) this.#goal = end as string | Course;
    else this.#end = checkFinite(end as number, `The end value of ${key}`);
    this.begin();
    if (target instanceof Entity && DIRECT_KEYS.includes(key) && !isOverridden(target, key)) {
      this.#placement = placementOf(target);
    }
  }

  /** Takes the target's present value as the start, and returns it. */
  begin(): number | string {
    const { key } = this;
    const goal = this.#goal;
    const start = this.#target[key]!;
    if (typeof goal === 'string') this.valueAt = mixColors(start as string, goal, key);
    else {
      // A course is plotted from where the target is now.
      if (goal) this.shift = 0;
      this.start = checkFinite(start as number, `The ${key} of the tween's target`) - this.shift;
      this.valueAt = goal?.plot(this.#target as Record<string, number>, key);
    }
    return start;
  }

  /** True if it moves an entity, whose place may depend on its size. */
  get isPosition(): boolean {
    return this.#target instanceof Entity && ['x', 'y'].includes(this.#effect.keys[0]!);
  }

  /** True if both would move the same thing. */
  clashesWith(other: Track): boolean {
    return this.#effect.keys.some((key) => other.#effect.keys.includes(key));
  }

  /** Unless it has a rest of its own, it will come back to where one that it clashes with would have. */
  takeRestOf(other: Track): void {
    const { key, rest } = other;
    const target = this.#target as Record<string, number>;
    const ratio = other.#effect.scale / this.#effect.scale;
    const needsShift = key !== this.key && typeof rest === 'number';
    this.rest ??= needsShift ? rest * ratio + target[this.key]! - target[key]! * ratio : rest;
  }

  /** Moves both ends of a number's way, and its rest. */
  shiftBy(distance: number): void {
    this.shift += distance;
    if (typeof this.rest === 'number') this.rest += distance;
  }

  goToRest(): void {
    this.#target[this.key] = this.rest!;
  }

  write(easer: { value: number }): void {
    const { key, shift } = this;
    if (this.valueAt) {
      const value = this.valueAt(easer.value);
      this.#target[key] = shift ? (value as number) + shift : value;
      return;
    }
    const end = this.#end;
    let value = easer.value === 1 ? end : this.start + (end - this.start) * easer.value;
    if (shift) value += shift;
    const placement = this.#placement?.edit();
    // Storing a fraction under a computed name allocates, so the usual names are spelled out.
    if (!placement) this.#target[key] = value;
    else if (key === 'x') placement.x = value;
    else if (key === 'y') placement.y = value;
    else if (key === 'alpha') placement.alpha = value;
    else if (key === 'rotation') placement.rotation = value;
    else if (key === 'scaleX') placement.scaleX = value;
    else if (key === 'scaleY') placement.scaleY = value;
    else if (key === 'width') placement.width = value;
    else placement.height = value;
  }
}

function isOverridden(entity: object, key: string): boolean {
  if (entity === Entity.prototype) return false;
  return Object.hasOwn(entity, key) || isOverridden(Object.getPrototypeOf(entity), key);
}

import { Entity } from '../core/index.js';
import { placementOf, type Placement } from '../core/seams.js';
import { checkFinite } from '../support/check.js';

const DIRECT_KEYS = ['x', 'y', 'alpha', 'rotation', 'scaleX', 'scaleY', 'width', 'height'];

/** One property on its way from a start value to an end value. */
export class Track {
  readonly #target: Record<string, number>;
  readonly #key: string;
  readonly #end: number = 0;
  #start = 0;
  /** The entity's own numbers, unless its class has put another setter in front of this one. */
  readonly #placement: Placement | undefined;

  constructor(target: object, key: string, end: number) {
    this.#target = target as Record<string, number>;
    this.#key = key;
    this.#end = end;
    this.begin();
    if (target instanceof Entity && DIRECT_KEYS.includes(key) && !isOverridden(target, key)) {
      this.#placement = placementOf(target);
    }
  }

  begin(): void {
    this.#start = checkFinite(this.#target[this.#key]!, `The ${this.#key} of the tween's target`);
  }

  write({ value: progress }: { value: number }): void {
    const end = this.#end;
    const value = progress === 1 ? end : this.#start + (end - this.#start) * progress;
    const key = this.#key;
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

// Built from arithmetic alone, so that every browser and Node give the same bits.

import { cos } from '../../core/geometry/index.js';
import { check, checkFinite } from '../../core/support/check.js';

/** Each comes as 'In', 'Out' and 'InOut'. */
// prettier-ignore
const CURVES = ['quad', 'cubic', 'quart', 'quint', 'sine', 'expo', 'circ', 'back', 'elastic', 'bounce'] as const;
/** Makes 'back' overshoot by a tenth. */
const PULL = 1.70158;
/** The share of the time that one swing of 'elastic' takes. */
const SPRING_PERIOD = 0.3;

/** The name of an easing, without its 'In', 'Out' or 'InOut'. */
type Curve = (typeof CURVES)[number];

/** How progress follows time: a name such as 'quadOut', or a function from 0…1 to 0…1. */
export type Easing = 'linear' | `${Curve}${'In' | 'Out' | 'InOut'}` | ((time: number) => number);

/** The progress of an easing at `time`, which is held between 0 and 1. */
export function ease(easing: Easing, time: number): number {
  const easer = new Easer(easing);
  easer.value = Math.min(Math.max(time, 0), 1);
  easer.apply();
  return easer.value;
}

/** Works on a field, because a fraction that is passed to a function or returned is allocated. */
export class Easer {
  value = 0;
  readonly #curve: Curve | ((time: number) => number) | undefined;
  readonly #easesIn: boolean = true;
  readonly #easesOut: boolean = false;

  constructor(easing: Easing) {
    if (typeof easing === 'function') this.#curve = easing;
    else if (easing !== 'linear') {
      const [, name, easesIn, easesOut] = /^([a-z]+)(In)?(Out)?$/.exec(easing) ?? [];
      this.#curve = CURVES.find((curve) => curve === name);
      this.#easesIn = !!easesIn;
      this.#easesOut = !!easesOut;
      const expected = `'linear', a function, or one of ${CURVES.join(', ')} with In, Out or InOut`;
      check(this.#curve && (easesIn || easesOut), 'The easing', expected, easing);
    }
  }

  /** Turns `value` from time into progress. */
  apply(): void {
    const curve = this.#curve;
    if (typeof curve === 'function') {
      this.value = curve(this.value);
      if (!Number.isFinite(this.value)) checkFinite(this.value, "The easing function's result");
    } else if (curve && this.value > 0 && this.value < 1) {
      // Out is In turned half way round, and InOut is both at half the size.
      const size = this.#easesIn && this.#easesOut ? 0.5 : 1;
      const isTurned = this.#easesOut && (!this.#easesIn || this.value > 0.5);
      this.value = (isTurned ? 1 - this.value : this.value) / size;
      this.#easeIn(curve);
      this.value = isTurned ? 1 - this.value * size : this.value * size;
    }
  }

  #easeIn(curve: Curve): void {
    const t = this.value;
    if (curve === 'quad') this.value = t * t;
    else if (curve === 'cubic') this.value = t * t * t;
    else if (curve === 'quart') this.value = t * t * t * t;
    else if (curve === 'quint') this.value = t * t * t * t * t;
    else if (curve === 'circ') this.value = 1 - Math.sqrt(1 - t * t);
    else if (curve === 'back') this.value = t * t * ((PULL + 1) * t - PULL);
    else if (curve === 'bounce') this.#bounce();
    else if (curve === 'expo') this.#grow();
    else this.#wave(curve === 'elastic');
  }

  #wave(isSpring: boolean): void {
    const turns = isSpring ? (this.value - 1) / SPRING_PERIOD : this.value / 4;
    const wave = cos(turns * Math.PI * 2);
    if (isSpring) this.#grow();
    this.value = isSpring ? this.value * wave : 1 - wave;
  }

  /** Doubles ten times on the way to 1: a short series for the 64th root, squared six times. */
  #grow(): void {
    const x = ((this.value - 1) * 10 * Math.LN2) / 64;
    this.value = 1 + x * (1 + (x / 2) * (1 + (x / 3) * (1 + (x / 4) * (1 + x / 5))));
    for (let i = 0; i < 6; i++) this.value *= this.value;
  }

  /** Four arcs, each half as long as the next. Time runs back from the top of the last. */
  #bounce(): void {
    let time = (1 - this.value) * 2.75;
    let reach = 1;
    for (; time > reach && reach > 0.125; reach /= 2) time -= reach * 1.5;
    this.value = reach * reach - time * time;
  }
}

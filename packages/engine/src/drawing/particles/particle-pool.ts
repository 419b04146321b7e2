import { TIME_TOLERANCE, type Clock } from '../../core/tasks/seams.js';
import type { ParticleStyle } from './particle-style.js';

// prettier-ignore
const COLUMNS = ['x', 'y', 'speedX', 'speedY', 'spin', 'size', 'scale', 'age', 'life'] as const;

/**
 * An emitter's living particles, oldest first, and how they move. Each property is one typed array,
 * so that a step or a renderer runs through plain numbers. `reserve` replaces the arrays.
 */
export class ParticlePool {
  count = 0;
  /** The middle, in the world, or for local particles in the emitter's space. */
  x = new Float64Array(0);
  y = new Float64Array(0);
  /** Pixels a second. */
  speedX = new Float64Array(0);
  speedY = new Float64Array(0);
  /** Radians a second. */
  spin = new Float64Array(0);
  /** The width at birth, with `scale` applied. */
  size = new Float64Array(0);
  /** How much the emitter was scaled at birth. Gravity is scaled too, so that arcs keep their shape. */
  scale = new Float64Array(0);
  /** Seconds. */
  age = new Float64Array(0);
  life = new Float64Array(0);
  /** An index into the style's `looks`. */
  look = new Uint32Array(0);
  readonly capacity: number;
  #columns: (Float64Array | Uint32Array)[] = [];

  constructor(capacity: number) {
    this.capacity = capacity;
  }

  /** Makes room for `wanted` more particles, as far as the capacity goes. Returns for how many. */
  reserve(wanted: number): number {
    const total = Math.min(this.count + wanted, this.capacity);
    if (total > this.x.length) this.#grow(Math.min(total * 2, this.capacity));
    return total - this.count;
  }

  /** Ages and moves each particle, and drops those whose life is over. */
  advance({ gravityX, gravityY, drag }: ParticleStyle, clock: Clock): void {
    this.#age(clock);
    const { dt } = clock;
    const { count, x, y, speedX, speedY, scale } = this;
    const kept = 1 / (1 + drag * dt);
    for (let i = 0; i < count; i++) {
      const pull = scale[i]! * dt;
      x[i]! += (speedX[i] = (speedX[i]! + gravityX * pull) * kept) * dt;
      y[i]! += (speedY[i] = (speedY[i]! + gravityY * pull) * kept) * dt;
    }
  }

  /** Each row of survivors moves up in one copy, which is faster than moving them one by one. */
  #age({ dt }: Clock): void {
    const { count, age, life } = this;
    let start = 0;
    this.count = 0;
    for (let i = 0; i < count; i++) {
      if ((age[i]! += dt) < life[i]! - TIME_TOLERANCE) continue;
      this.#keep(start, i);
      start = i + 1;
    }
    this.#keep(start, count);
  }

  /** Makes the particles from `start` up to `end` the next of the living. */
  #keep(start: number, end: number): void {
    if (start !== this.count && start < end) {
      const columns = this.#columns;
      for (let i = 0; i < columns.length; i++) columns[i]!.copyWithin(this.count, start, end);
    }
    this.count += end - start;
  }

  #grow(length: number): void {
    for (const name of COLUMNS) {
      const column = new Float64Array(length);
      column.set(this[name]);
      this[name] = column;
    }
    const look = new Uint32Array(length);
    look.set(this.look);
    this.look = look;
    this.#columns = [look, ...COLUMNS.map((name) => this[name])];
  }
}

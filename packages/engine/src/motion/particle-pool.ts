import { TIME_TOLERANCE, type Clock } from '../tasks/seams.js';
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

  constructor(capacity: number) {
    this.capacity = capacity;
  }

  /** Makes room for `wanted` more particles, as far as the capacity goes. Returns for how many. */
  reserve(wanted: number): number {
    const total = Math.min(this.count + wanted, this.capacity);
    if (total > this.x.length) this.#grow(Math.min(total * 2, this.capacity));
    return total - this.count;
  }

  /** Moves each particle, and closes up the places of those whose life is over. */
  advance({ gravityX, gravityY, drag }: ParticleStyle, { dt }: Clock): void {
    const { count, x, y, speedX, speedY, spin, size, scale, age, life, look } = this;
    const kept = 1 / (1 + drag * dt);
    let to = 0;
    for (let from = 0; from < count; from++) {
      const newAge = age[from]! + dt;
      if (!(newAge < life[from]! - TIME_TOLERANCE)) continue;
      const pull = scale[from]! * dt;
      speedX[to] = (speedX[from]! + gravityX * pull) * kept;
      speedY[to] = (speedY[from]! + gravityY * pull) * kept;
      x[to] = x[from]! + speedX[to]! * dt;
      y[to] = y[from]! + speedY[to]! * dt;
      age[to] = newAge;
      if (to !== from) {
        spin[to] = spin[from]!;
        size[to] = size[from]!;
        scale[to] = scale[from]!;
        life[to] = life[from]!;
        look[to] = look[from]!;
      }
      to++;
    }
    this.count = to;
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
  }
}

import { TIME_TOLERANCE, type Clock } from '../../core/tasks/seams.js';
import type { ParticleStyle } from './particle-style.js';

const COLUMN_COUNT = 10;
const NO_BUFFER = /* @__PURE__ */ new ArrayBuffer(0);

/** Each property is one typed array, so that a step or a renderer runs through plain numbers. */
class Columns {
  readonly buffer: ArrayBuffer;
  /** The middle, in the world, or for local particles in the emitter's space. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** Pixels a second. */
  readonly speedX: Float64Array;
  readonly speedY: Float64Array;
  /** Radians a second. */
  readonly spin: Float64Array;
  /** The width at birth, with `scale` applied. */
  readonly size: Float64Array;
  /** How much the emitter was scaled at birth. Gravity is scaled too, so that arcs keep their shape. */
  readonly scale: Float64Array;
  /** Seconds. */
  readonly age: Float64Array;
  readonly life: Float64Array;
  /** An index into the style's `looks`. */
  readonly look: Uint32Array;
  readonly all: (Float64Array | Uint32Array)[] = [];

  constructor(buffer: ArrayBuffer) {
    this.buffer = buffer;
    this.x = this.#add(Float64Array);
    this.y = this.#add(Float64Array);
    this.speedX = this.#add(Float64Array);
    this.speedY = this.#add(Float64Array);
    this.spin = this.#add(Float64Array);
    this.size = this.#add(Float64Array);
    this.scale = this.#add(Float64Array);
    this.age = this.#add(Float64Array);
    this.life = this.#add(Float64Array);
    this.look = this.#add(Uint32Array);
  }

  #add<T extends Float64Array | Uint32Array>(
    Type: new (buffer: ArrayBuffer, start: number, length: number) => T,
  ): T {
    const bytes = this.buffer.byteLength / COLUMN_COUNT;
    const column = new Type(this.buffer, this.all.length * bytes, bytes / 8);
    this.all.push(column);
    return column;
  }
}

/** An emitter's living particles, oldest first, and how they move. */
export class ParticlePool {
  count = 0;
  readonly capacity: number;
  /** All of the columns, which a capture copies in one go. While none lives, there is none to copy. */
  private buffer = NO_BUFFER;
  #columns = new Columns(NO_BUFFER);

  constructor(capacity: number) {
    this.capacity = capacity;
  }

  /** `reserve` and a restore may replace them. An empty pool keeps its last ones, to use again. */
  get columns(): Columns {
    const { buffer } = this;
    if (buffer !== NO_BUFFER && buffer !== this.#columns.buffer)
      this.#columns = new Columns(buffer);
    return this.#columns;
  }

  /** Makes room for `wanted` more particles, as far as the capacity goes. Returns for how many. */
  reserve(wanted: number): number {
    const total = Math.min(this.count + wanted, this.capacity);
    if (total > this.columns.x.length) this.#grow(Math.min(total * 2, this.capacity));
    this.buffer = this.#columns.buffer;
    return total - this.count;
  }

  /** Ages and moves each particle, and drops those whose life is over. */
  advance({ gravityX, gravityY, drag }: ParticleStyle, clock: Clock): void {
    this.#age(clock);
    const { dt } = clock;
    const { count } = this;
    if (!count) this.buffer = NO_BUFFER;
    const { x, y, speedX, speedY, scale } = this.columns;
    const kept = 1 / (1 + drag * dt);
    for (let i = 0; i < count; i++) {
      const pull = scale[i]! * dt;
      x[i]! += (speedX[i] = (speedX[i]! + gravityX * pull) * kept) * dt;
      y[i]! += (speedY[i] = (speedY[i]! + gravityY * pull) * kept) * dt;
    }
  }

  /** Each row of survivors moves up in one copy, which is faster than moving them one by one. */
  #age({ dt }: Clock): void {
    const { count } = this;
    const { age, life } = this.columns;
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
      const columns = this.#columns.all;
      for (let i = 0; i < columns.length; i++) columns[i]!.copyWithin(this.count, start, end);
    }
    this.count += end - start;
  }

  #grow(length: number): void {
    const grown = new Columns(new ArrayBuffer(length * COLUMN_COUNT * 8));
    this.#columns.all.forEach((column, i) => grown.all[i]!.set(column));
    this.#columns = grown;
  }
}

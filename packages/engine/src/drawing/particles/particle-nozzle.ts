/* eslint-disable no-restricted-properties -- Where a particle flies is only ever drawn. */

import { Matrix, Random, type Entity } from '../../core/index.js';
import { placementOf, worldMatrix } from '../../core/seams.js';
import type { Point } from '../../core/geometry/index.js';
import { TIME_TOLERANCE, type Clock } from '../../core/tasks/seams.js';
import type { ParticlePool } from './particle-pool.js';
import type { ParticleStyle } from './particle-style.js';

const SQUARE_SIZE = 4;
/** Park and Miller's generator, which fits in a line. Each call of `Random.float` would allocate. */
const MULTIPLIER = 48_271;
const MODULUS = 0x7fffffff;

/** Gives birth to an emitter's particles. */
export class ParticleNozzle {
  readonly pool: ParticlePool;
  readonly #emitter: Entity & { rate: number };
  readonly #style: ParticleStyle;
  readonly #local: boolean;
  /** From the emitter's space to the particles': now, and at the stream's last step. */
  readonly #space = new Matrix();
  private readonly lastSpace = new Matrix();
  private lastStep = -2;
  private lastTeleports = 0;
  /** The part of a particle that the stream still owes. */
  private owed = 0;
  /** The state of its random numbers: a whole number below `MODULUS`, and 0 before the first. */
  private seed = 0;
  readonly #rolls = new Float64Array(8);
  /** The births at hand: the share of the step that is left after the first, and between two. */
  readonly #timing = { left: 0, gap: 0, dt: 0 };

  constructor(
    emitter: Entity & { rate: number },
    style: ParticleStyle,
    pool: ParticlePool,
    local: boolean,
  ) {
    this.#emitter = emitter;
    this.#style = style;
    this.pool = pool;
    this.#local = local;
  }

  /** Emits `count` particles at one instant, from the emitter's box or from a local point. */
  burst(count: number, at?: Readonly<Point>): void {
    this.#locate(this.#space);
    this.#timing.left = this.#timing.gap = 0;
    this.#emit(count, at);
  }

  /** Emits one step of the stream, spread over that time and the way that the emitter has come. */
  stream(clock: Clock): void {
    const flow = Math.min(this.#emitter.rate * clock.dt, this.pool.capacity);
    const teleports = countTeleports(this.#emitter);
    const isUnbroken = clock.step === this.lastStep + 1 && teleports === this.lastTeleports;
    if (!isUnbroken) this.#locate(this.lastSpace);
    this.#locate(this.#space);

    const timing = this.#timing;
    timing.gap = 1 / flow;
    timing.left = 1 - (1 - this.owed) / flow;
    timing.dt = clock.dt;
    this.owed += flow;
    const due = Math.floor(this.owed + TIME_TOLERANCE);
    this.owed -= due;
    if (due > 0) this.#emit(due);

    this.#locate(this.lastSpace);
    this.lastStep = clock.step;
    this.lastTeleports = teleports;
  }

  #locate(space: Matrix): void {
    if (!this.#local) worldMatrix(this.#emitter, space);
  }

  #emit(count: number, at?: Readonly<Point>): void {
    const pool = this.pool;
    const births = pool.reserve(count);
    if (births) this.seed ||= this.#chooseSeed();
    for (let i = 0; i < births; i++) {
      this.#launch(pool.count++, at);
      this.#timing.left -= this.#timing.gap;
    }
  }

  /** Emitters that start at different times or places must not look like copies. */
  #chooseSeed(): number {
    const { e, f } = this.#space;
    const origin = (this.#emitter.engine?.time.step ?? 0) * 7919 + e * 31 + f || 0;
    return new Random(origin).integer(1, MODULUS - 1);
  }

  #launch(i: number, at?: Readonly<Point>): void {
    const { looks, life, speed, angle, spin, size } = this.#style;
    const { columns } = this.pool;
    const rolls = this.#rolls;
    for (let roll = 0; roll < rolls.length; roll++) {
      this.seed = (this.seed * MULTIPLIER) % MODULUS;
      rolls[roll] = this.seed / MODULUS;
    }

    // The emitter's space at the instant of this birth.
    const now = this.#space;
    const left = Math.max(0, this.#timing.left);
    const last = left ? this.lastSpace : now;
    const a = now.a + (last.a - now.a) * left;
    const b = now.b + (last.b - now.b) * left;
    const c = now.c + (last.c - now.c) * left;
    const d = now.d + (last.d - now.d) * left;
    const e = now.e + (last.e - now.e) * left;
    const f = now.f + (last.f - now.f) * left;

    const box = placementOf(this.#emitter);
    const x = at ? at.x : box.width * rolls[1]!;
    const y = at ? at.y : box.height * rolls[2]!;
    const direction = angle.min + angle.span * rolls[3]!;
    const pace = speed.min + speed.span * rolls[4]!;
    const speedX = Math.cos(direction) * pace;
    const speedY = Math.sin(direction) * pace;
    const flown = left * this.#timing.dt;
    columns.speedX[i] = a * speedX + c * speedY;
    columns.speedY[i] = b * speedX + d * speedY;
    columns.x[i] = a * x + c * y + e + columns.speedX[i] * flown;
    columns.y[i] = b * x + d * y + f + columns.speedY[i] * flown;

    const look = looks[(columns.look[i] = Math.floor(rolls[0]! * looks.length))]!;
    const ownSize = typeof look === 'string' ? SQUARE_SIZE : look.width;
    columns.scale[i] = Math.sqrt(Math.abs(now.a * now.d - now.b * now.c));
    columns.size[i] = (size ? size.min + size.span * rolls[7]! : ownSize) * columns.scale[i];
    columns.spin[i] = spin.min + spin.span * rolls[5]!;
    columns.life[i] = life.min + life.span * rolls[6]!;
    columns.age[i] = 0;
  }
}

/** A trail must not join the two ends of a jump, whether the emitter made it or an ancestor. */
function countTeleports(entity: Entity | null): number {
  return entity ? placementOf(entity).teleports + countTeleports(entity.parent) : 0;
}

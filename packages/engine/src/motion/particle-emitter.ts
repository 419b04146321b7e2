import { Entity, Matrix, Random, type EntityOptions } from '../core/index.js';
import { momentOf, placementOf, rootMatrixOf, worldMatrix } from '../core/seams.js';
import type { Point, Rect } from '../geometry/index.js';
import type { Renderer } from '../graphics/index.js';
import { check, checkFinite, checkNotNegative } from '../support/check.js';
import { TIME_TOLERANCE, Ticker, type Clock } from '../tasks/seams.js';
import { ParticleStyle, type ParticleStyleOptions } from './particle-style.js';
import { MODULUS, Particle, type Brush, type Nozzle } from './particle.js';

const MAX_CAPACITY = 1_000_000;

export interface ParticleEmitterOptions extends EntityOptions, ParticleStyleOptions {
  /** Particles a second in a steady stream. Default 0. */
  rate?: number;
  /** The most that live at once; more are not born. Default 1000. */
  capacity?: number;
  /** True makes particles move with the emitter instead of staying behind. Default false. */
  local?: boolean;
}

/**
 * Sparks, smoke and rain, born anywhere in its box. Particles are not entities and have random
 * numbers of their own, so they never change how a game or its replay goes.
 */
export class ParticleEmitter extends Entity {
  /** Particles a second in a steady stream. Default 0. */
  rate: number;

  readonly #style: ParticleStyle;
  readonly #capacity: number;
  readonly #local: boolean;
  /** The living ones first, oldest first; the rest wait to be used again. */
  readonly #pool: Particle[] = [];
  #count = 0;
  /** The part of a particle that the stream still owes. */
  #owed = 0;
  readonly #lastMove = { step: -1, dt: 0 };
  readonly #nozzle: Nozzle = {
    area: emptyRect(),
    space: new Matrix(),
    seed: 1,
    rolls: new Float64Array(8),
  };
  readonly #brush: Brush = { space: new Matrix(), box: emptyRect(), alpha: 1, rewind: 0 };
  readonly #ownSpace = new Matrix();

  constructor(options: ParticleEmitterOptions = {}) {
    super(options);
    const { rate = 0, capacity = 1000, local = false } = options;
    const isValid = Number.isInteger(capacity) && capacity > 0 && capacity <= MAX_CAPACITY;
    check(isValid, 'capacity', `a whole number from 1 to ${MAX_CAPACITY}`, capacity);
    this.rate = checkNotNegative(rate, 'rate');
    this.#capacity = capacity;
    this.#local = local;
    this.#style = new ParticleStyle(options);
    new Ticker(this, (clock) => this.#advance(clock)).start();
  }

  /** How many particles are alive. */
  get count(): number {
    return this.#count;
  }

  /** Emits `count` particles now: from the box, or from a point in the emitter's local space. */
  burst(count: number, at?: Readonly<Point>): void {
    checkNotNegative(count, 'The count');
    if (at) {
      checkFinite(at.x, 'x');
      checkFinite(at.y, 'y');
    }
    this.#emit(Math.round(count), at);
  }

  /** Removes every particle. */
  clear(): void {
    this.#count = 0;
  }

  override paint(renderer: Renderer): void {
    const { state } = renderer;
    const moment = momentOf(renderer);
    const brush = this.#brush;
    copyMatrix(state.matrix, this.#ownSpace);
    copyMatrix(this.#local ? state.matrix : rootMatrixOf(renderer), brush.space);
    brush.alpha = state.alpha;
    brush.rewind = this.#lastMove.step === moment.step ? moment.rewind * this.#lastMove.dt : 0;
    for (let i = 0; i < this.#count; i++) this.#pool[i]!.paint(renderer, this.#style, brush);
    copyMatrix(this.#ownSpace, state.matrix);
    state.alpha = brush.alpha;
  }

  #advance(clock: Clock): void {
    const pool = this.#pool;
    let alive = 0;
    for (let i = 0; i < this.#count; i++) {
      const particle = pool[i]!;
      if (!particle.advance(this.#style, clock)) continue;
      pool[i] = pool[alive]!;
      pool[alive++] = particle;
    }
    this.#count = alive;
    this.#lastMove.step = clock.step;
    this.#lastMove.dt = clock.dt;

    if (!(this.rate > 0)) return;
    this.#owed += Math.min(this.rate * clock.dt, this.#capacity);
    const due = Math.floor(this.#owed + TIME_TOLERANCE);
    this.#owed -= due;
    if (due > 0) this.#emit(due);
  }

  #emit(count: number, at?: Readonly<Point>): void {
    const { area, space } = this.#nozzle;
    const placement = placementOf(this);
    area.x = at ? at.x : 0;
    area.y = at ? at.y : 0;
    area.width = at ? 0 : placement.width;
    area.height = at ? 0 : placement.height;
    if (!this.#local) worldMatrix(this, space);
    // Emitters that start at different times or places must not look like copies.
    if (!this.#pool.length) {
      const origin = (this.engine?.time.step ?? 0) * 7919 + space.e * 31 + space.f || 0;
      this.#nozzle.seed = new Random(origin).integer(1, MODULUS - 1);
    }

    const end = Math.min(this.#count + count, this.#capacity);
    for (; this.#count < end; this.#count++) {
      (this.#pool[this.#count] ??= new Particle()).launch(this.#style, this.#nozzle);
    }
  }
}

function copyMatrix({ a, b, c, d, e, f }: Matrix, to: Matrix): void {
  to.a = a;
  to.b = b;
  to.c = c;
  to.d = d;
  to.e = e;
  to.f = f;
}

function emptyRect(): Rect {
  return { x: 0, y: 0, width: 0, height: 0 };
}

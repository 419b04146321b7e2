import { Entity, type EntityOptions } from '../../core/index.js';
import type { Point } from '../../core/geometry/index.js';
import type { Renderer } from '../../core/graphics/index.js';
import { check, checkFinite, checkNotNegative } from '../../core/support/check.js';
import { Ticker, type Clock } from '../../core/tasks/seams.js';
import { ParticleNozzle } from './particle-nozzle.js';
import { ParticlePainter } from './particle-painter.js';
import { ParticlePool } from './particle-pool.js';
import { ParticleStyle, type ParticleStyleOptions } from './particle-style.js';

const MAX_CAPACITY = 1_000_000;

/** The options of a {@link ParticleEmitter}. */
export interface ParticleEmitterOptions extends EntityOptions, ParticleStyleOptions {
  /** Particles a second in a steady stream. Default 0. */
  rate?: number;
  /** The most that live at once, up to 1,000,000; more are not born. Default 1000. */
  capacity?: number;
  /** True makes particles move with the emitter instead of staying behind. Default false. */
  local?: boolean;
}

/**
 * Sparks, smoke and rain, born anywhere in its box. Particles are not entities and have random
 * numbers of their own, so they never change how a game or its replay goes.
 */
export class ParticleEmitter extends Entity {
  /** @internal Under this key it is restored but not checked, as the particles are. */
  '#rate' = 0;

  /** @internal With its pool, all of the particles' state. */
  readonly '#nozzle': ParticleNozzle;

  readonly #style: ParticleStyle;
  readonly #pool: ParticlePool;
  readonly #painter: ParticlePainter;

  constructor(options: ParticleEmitterOptions = {}) {
    super(options);
    const { rate = 0, capacity = 1000, local = false } = options;
    const isValid = Number.isInteger(capacity) && capacity > 0 && capacity <= MAX_CAPACITY;
    check(isValid, 'capacity', `a whole number from 1 to ${MAX_CAPACITY}`, capacity);
    this.rate = checkNotNegative(rate, 'rate');
    this.#style = new ParticleStyle(options);
    this.#pool = new ParticlePool(capacity);
    this['#nozzle'] = new ParticleNozzle(this, this.#style, this.#pool, local);
    this.#painter = new ParticlePainter(this.#style, this.#pool, local);
    new Ticker(this, (clock) => this.#advance(clock)).start();
  }

  /** Particles a second in a steady stream. Default 0. */
  get rate(): number {
    return this['#rate'];
  }
  set rate(rate: number) {
    this['#rate'] = rate;
  }

  /** How many particles are alive. */
  get count(): number {
    return this.#pool.count;
  }

  /** Emits `count` particles now: from the box, or from a point in the emitter's local space. */
  burst(count: number, at?: Readonly<Point>): void {
    checkNotNegative(count, 'The count');
    if (at) {
      checkFinite(at.x, 'x');
      checkFinite(at.y, 'y');
    }
    this['#nozzle'].burst(Math.round(count), at);
  }

  /** Removes every particle. */
  clear(): void {
    this.#pool.count = 0;
  }

  override paint(renderer: Renderer): void {
    this.#painter.paint(renderer);
  }

  #advance(clock: Clock): void {
    const { lastMove } = this.#painter;
    lastMove.step = clock.step;
    lastMove.dt = clock.dt;
    this.#pool.advance(this.#style, clock);
    if (this.rate > 0) this['#nozzle'].stream(clock);
  }
}

/* eslint-disable no-restricted-properties -- This only draws. */

import { Matrix } from '../../core/index.js';
import { SWARM_WORDS, drawSwarm, type Swarm } from './swarm.js';
import { copyMatrix } from '../../core/seams.js';
import type { Renderer } from '../../core/graphics/index.js';
import type { ParticlePool } from './particle-pool.js';
import type { ParticleStyle } from './particle-style.js';

/** Particles are placed and drawn this many at a time, so that their quads stay in the cache. */
const SHARE = 8192;

/** Draws an emitter's particles, one quad each. It only reads the pool. */
export class ParticlePainter {
  /** The latest step in which the particles moved, and by how many seconds. */
  readonly lastMove = { step: -1, dt: 0 };
  readonly #style: ParticleStyle;
  readonly #pool: ParticlePool;
  readonly #local: boolean;
  /** Each look's height over its width. */
  readonly #aspects: Float64Array;
  // Working space for one picture.
  readonly #swarm: Swarm;
  readonly #own = { matrix: new Matrix(), alpha: 1 };

  constructor(style: ParticleStyle, pool: ParticlePool, local: boolean) {
    const { looks } = style;
    this.#style = style;
    this.#pool = pool;
    this.#local = local;
    this.#aspects = Float64Array.from(looks, (look) =>
      typeof look === 'string' ? 1 : look.height / look.width,
    );
    const quads = new Float32Array(0);
    this.#swarm = { looks, count: 0, quads, narrowest: 0, widest: 0, isTurned: false };
  }

  paint(renderer: Renderer): void {
    const { state } = renderer;
    const pool = this.#pool;
    const swarm = this.#swarm;
    const own = this.#own;
    const length = Math.min(pool.columns.x.length, SHARE) * SWARM_WORDS;
    if (swarm.quads.length < length) swarm.quads = new Float32Array(length);
    for (let first = 0; first < pool.count; first += SHARE) {
      copyMatrix(state.matrix, own.matrix);
      own.alpha = state.alpha;
      swarm.count = Math.min(pool.count - first, SHARE);
      this.#place(first, renderer);
      drawSwarm(swarm, renderer);
      copyMatrix(own.matrix, state.matrix);
      state.alpha = own.alpha;
    }
  }

  /** Fills the swarm from particle `first` on. Bent for speed: see `bench/browser/webgl-particles.js`. */
  #place(first: number, renderer: Renderer): void {
    const { x, y, speedX, speedY, spin, size, age, life, look } = this.#pool.columns;
    const swarm = this.#swarm;
    const { quads, count } = swarm;
    const aspects = this.#aspects;
    const { matrix, alpha } = renderer.state;
    const { a, b, c, d, e, f } = this.#local ? matrix : renderer.root.matrix;
    const fade = this.#style.endAlpha - 1;
    const growth = this.#style.endScale - 1;
    // Most emitters lack one of these, and then its numbers are not even read.
    const changesWithAge = fade !== 0 || growth !== 0;
    const spins = this.#style.spin.min !== 0 || this.#style.spin.span !== 0;
    const hasManyLooks = aspects.length > 1;
    const firstAspect = aspects[0]!;
    const { moment } = renderer;
    // Seconds from the instant that is shown to the end of the latest step.
    const rewind = this.lastMove.step === moment.step ? moment.rewind * this.lastMove.dt : 0;
    let narrowest = Infinity;
    let widest = 0;

    for (let i = first, at = 0; i < first + count; i++, at += SWARM_WORDS) {
      const back = rewind < age[i]! ? rewind : age[i]!;
      const seconds = age[i]! - back;
      const progress = changesWithAge && seconds > 0 ? seconds / life[i]! : 0;
      const width = size[i]! * (1 + growth * progress);
      if (width < narrowest) narrowest = width;
      if (width > widest) widest = width;
      const index = hasManyLooks ? look[i]! : 0;
      const height = width * (hasManyLooks ? aspects[index]! : firstAspect);
      // The quad's top side and its left side, on the bitmap.
      let topX = a * width;
      let topY = b * width;
      let sideX = c * height;
      let sideY = d * height;
      if (spins) {
        const turn = spin[i]! * seconds;
        const cosine = Math.cos(turn);
        const sine = Math.sin(turn);
        topX = (a * cosine + c * sine) * width;
        topY = (b * cosine + d * sine) * width;
        sideX = (c * cosine - a * sine) * height;
        sideY = (d * cosine - b * sine) * height;
      }
      const centerX = x[i]! - speedX[i]! * back;
      const centerY = y[i]! - speedY[i]! * back;
      const opacity = alpha * (1 + fade * progress);
      quads[at] = topX;
      quads[at + 1] = topY;
      quads[at + 2] = sideX;
      quads[at + 3] = sideY;
      quads[at + 4] = a * centerX + c * centerY + e - (topX + sideX) / 2;
      quads[at + 5] = b * centerX + d * centerY + f - (topY + sideY) / 2;
      quads[at + 6] = opacity < 1 ? opacity : 1;
      quads[at + 7] = index;
    }
    const scaleX = Math.sqrt(a * a + b * b);
    const scaleY = Math.sqrt(c * c + d * d);
    swarm.narrowest = narrowest * Math.min(scaleX, scaleY);
    swarm.widest = widest * Math.max(scaleX, scaleY);
    swarm.isTurned = spins || b !== 0 || c !== 0;
  }
}

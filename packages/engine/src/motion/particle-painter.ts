/* eslint-disable no-restricted-properties -- This only draws. */

import { Matrix } from '../core/index.js';
import { momentOf, rootMatrixOf } from '../core/seams.js';
import type { Rect } from '../geometry/index.js';
import type { Renderer } from '../graphics/index.js';
import type { ParticlePool } from './particle-pool.js';
import type { ParticleStyle } from './particle-style.js';

/** Draws an emitter's particles, one quad each. It only reads the pool. */
export class ParticlePainter {
  /** The latest step in which the particles moved, and by how many seconds. */
  readonly lastMove = { step: -1, dt: 0 };
  readonly #style: ParticleStyle;
  readonly #pool: ParticlePool;
  readonly #local: boolean;
  // Working space for one picture.
  readonly #ownSpace = new Matrix();
  readonly #box: Rect = { x: 0, y: 0, width: 0, height: 0 };

  constructor(style: ParticleStyle, pool: ParticlePool, local: boolean) {
    this.#style = style;
    this.#pool = pool;
    this.#local = local;
  }

  paint(renderer: Renderer): void {
    const { state } = renderer;
    const { matrix, alpha } = state;
    const { looks, endAlpha, endScale } = this.#style;
    const pool = this.#pool;
    const box = this.#box;
    const moment = momentOf(renderer);
    // Seconds from the instant that is shown to the end of the latest step.
    const rewind = this.lastMove.step === moment.step ? moment.rewind * this.lastMove.dt : 0;
    const { a, b, c, d, e, f } = this.#local ? matrix : rootMatrixOf(renderer);
    copyMatrix(matrix, this.#ownSpace);

    for (let i = 0; i < pool.count; i++) {
      const back = Math.min(rewind, pool.age[i]!);
      const age = pool.age[i]! - back;
      const progress = age / pool.life[i]! || 0;
      const x = pool.x[i]! - pool.speedX[i]! * back;
      const y = pool.y[i]! - pool.speedY[i]! * back;
      const turn = pool.spin[i]! * age;
      const cosine = turn ? Math.cos(turn) : 1;
      const sine = turn ? Math.sin(turn) : 0;
      matrix.a = a * cosine + c * sine;
      matrix.b = b * cosine + d * sine;
      matrix.c = c * cosine - a * sine;
      matrix.d = d * cosine - b * sine;
      matrix.e = a * x + c * y + e;
      matrix.f = b * x + d * y + f;
      state.alpha = Math.min(1, alpha * (1 + (endAlpha - 1) * progress));

      const look = looks[pool.look[i]!]!;
      box.width = pool.size[i]! * (1 + (endScale - 1) * progress);
      box.height = typeof look === 'string' ? box.width : (box.width * look.height) / look.width;
      box.x = -box.width / 2;
      box.y = -box.height / 2;
      if (typeof look === 'string') renderer.fillRect(look, box);
      else renderer.drawFrame(look, box);
    }

    copyMatrix(this.#ownSpace, matrix);
    state.alpha = alpha;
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

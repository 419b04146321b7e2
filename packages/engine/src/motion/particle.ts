/* eslint-disable no-restricted-properties -- Where a particle flies is only ever drawn. */

import type { Matrix } from '../core/index.js';
import type { Rect } from '../geometry/index.js';
import type { Frame, Renderer } from '../graphics/index.js';
import { TIME_TOLERANCE, type Clock } from '../tasks/seams.js';
import type { ParticleStyle } from './particle-style.js';

const SQUARE_SIZE = 4;
/** Park and Miller's generator, which fits in a line. Each call of `Random.float` would allocate. */
const MULTIPLIER = 48_271;
export const MODULUS = 0x7fffffff;

/** Where particles are born: a rectangle, and the map from its space to theirs. */
export interface Nozzle {
  readonly area: Rect;
  readonly space: Matrix;
  /** The state of its random numbers: a whole number from 1 to below `MODULUS`. */
  seed: number;
  /** Working space for one particle's random numbers. */
  readonly rolls: Float64Array;
}

/** What all the particles of an emitter share in one picture. */
export interface Brush {
  readonly space: Matrix;
  /** Working space. */
  readonly box: Rect;
  alpha: number;
  /** Seconds from the instant that is shown to the end of the latest step. */
  rewind: number;
}

/** One member of an emitter's pool. */
export class Particle {
  #x = 0;
  #y = 0;
  #speedX = 0;
  #speedY = 0;
  #spin = 0;
  #size = 0;
  #age = 0;
  #life = 0;
  #look: string | Frame = '';

  launch({ looks, life, speed, angle, spin, size }: ParticleStyle, nozzle: Nozzle): void {
    const { area, space, rolls } = nozzle;
    for (let i = 0; i < rolls.length; i++) {
      nozzle.seed = (nozzle.seed * MULTIPLIER) % MODULUS;
      rolls[i] = nozzle.seed / MODULUS;
    }
    const look = (this.#look = looks[Math.floor(rolls[0]! * looks.length)]!);
    const x = area.x + area.width * rolls[1]!;
    const y = area.y + area.height * rolls[2]!;
    const direction = angle.min + angle.span * rolls[3]!;
    const pace = speed.min + speed.span * rolls[4]!;
    const speedX = Math.cos(direction) * pace;
    const speedY = Math.sin(direction) * pace;
    this.#x = space.a * x + space.c * y + space.e;
    this.#y = space.b * x + space.d * y + space.f;
    this.#speedX = space.a * speedX + space.c * speedY;
    this.#speedY = space.b * speedX + space.d * speedY;
    this.#spin = spin.min + spin.span * rolls[5]!;
    this.#life = life.min + life.span * rolls[6]!;
    this.#age = 0;
    if (size) this.#size = size.min + size.span * rolls[7]!;
    else this.#size = typeof look === 'string' ? SQUARE_SIZE : look.width;
  }

  /** Returns false when its life is over. */
  advance({ gravityX, gravityY, drag }: ParticleStyle, { dt }: Clock): boolean {
    const kept = 1 / (1 + drag * dt);
    this.#speedX = (this.#speedX + gravityX * dt) * kept;
    this.#speedY = (this.#speedY + gravityY * dt) * kept;
    this.#x += this.#speedX * dt;
    this.#y += this.#speedY * dt;
    return (this.#age += dt) < this.#life - TIME_TOLERANCE;
  }

  paint(renderer: Renderer, style: ParticleStyle, { space, box, alpha, rewind }: Brush): void {
    const { state } = renderer;
    const { matrix } = state;
    const look = this.#look;
    const back = Math.min(rewind, this.#age);
    const age = this.#age - back;
    const progress = age / this.#life || 0;
    const x = this.#x - this.#speedX * back;
    const y = this.#y - this.#speedY * back;
    const cosine = this.#spin ? Math.cos(this.#spin * age) : 1;
    const sine = this.#spin ? Math.sin(this.#spin * age) : 0;
    matrix.a = space.a * cosine + space.c * sine;
    matrix.b = space.b * cosine + space.d * sine;
    matrix.c = space.c * cosine - space.a * sine;
    matrix.d = space.d * cosine - space.b * sine;
    matrix.e = space.a * x + space.c * y + space.e;
    matrix.f = space.b * x + space.d * y + space.f;
    state.alpha = Math.min(1, alpha * (1 + (style.endAlpha - 1) * progress));

    box.width = this.#size * (1 + (style.endScale - 1) * progress);
    box.height = typeof look === 'string' ? box.width : (box.width * look.height) / look.width;
    box.x = -box.width / 2;
    box.y = -box.height / 2;
    if (typeof look === 'string') renderer.fillRect(look, box);
    else renderer.drawFrame(look, box);
  }
}

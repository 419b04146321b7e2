import { toFrame } from '../../core/graphics/seams.js';
import type { Point } from '../../core/geometry/index.js';
import type { Frame, Picture } from '../../core/graphics/index.js';
import { check, checkFinite, checkNotNegative } from '../../core/support/check.js';

/** One value, or the least and the most that each particle draws its own from. */
export type Spread = number | readonly [min: number, max: number];

/** How an emitter's particles look and move. */
export interface ParticleStyleOptions {
  /** Each particle shows one of these: a CSS color, as a square, or a picture. Default ['#fff']. */
  looks?: readonly (string | Picture | Frame)[];
  /** Seconds. Default 1. */
  life?: Spread;
  /** Pixels a second. Default [20, 100]. */
  speed?: Spread;
  /** The direction in radians, clockwise from the right. Default: any. */
  angle?: Spread;
  /** Radians a second. Default 0. */
  spin?: Spread;
  /** The width at birth, in pixels. Default 4, or a picture's own. */
  size?: Spread;
  /** The size at death, as a multiple of that at birth. Default 1. */
  endScale?: number;
  /** The alpha at death; at birth it is 1. Default 0. */
  endAlpha?: number;
  /** Pixels a second squared. Default { x: 0, y: 0 }. */
  gravity?: Partial<Point>;
  /** How fast speed is lost: at 1, about two thirds of it in a second. Default 0. */
  drag?: number;
}

export interface Range {
  readonly min: number;
  readonly span: number;
}

/** The options, checked, and in one shape for the loops that read them. */
export class ParticleStyle {
  readonly looks: readonly (string | Frame)[];
  readonly life: Range;
  readonly speed: Range;
  readonly angle: Range;
  readonly spin: Range;
  readonly size: Range | undefined;
  readonly endScale: number;
  readonly endAlpha: number;
  readonly gravityX: number;
  readonly gravityY: number;
  readonly drag: number;

  constructor(options: ParticleStyleOptions) {
    const { looks = ['#fff'], size, gravity } = options;
    check(Array.isArray(looks) && looks.length, 'looks', 'an array of colors or pictures', looks);
    this.looks = looks.map((look) => (typeof look === 'string' ? look : toFrame(look)));
    this.life = toRange(options.life ?? 1, 'life', checkNotNegative);
    this.speed = toRange(options.speed ?? [20, 100], 'speed', checkFinite);
    this.angle = toRange(options.angle ?? [0, Math.PI * 2], 'angle', checkFinite);
    this.spin = toRange(options.spin ?? 0, 'spin', checkFinite);
    this.size = size === undefined ? size : toRange(size, 'size', checkNotNegative);
    this.endScale = checkNotNegative(options.endScale ?? 1, 'endScale');
    this.endAlpha = checkNotNegative(options.endAlpha ?? 0, 'endAlpha');
    this.gravityX = checkFinite(gravity?.x ?? 0, 'gravity.x');
    this.gravityY = checkFinite(gravity?.y ?? 0, 'gravity.y');
    this.drag = checkNotNegative(options.drag ?? 0, 'drag');
  }
}

function toRange(spread: Spread, name: string, checkEnd: typeof checkFinite): Range {
  const [min, max] = Array.isArray(spread) ? spread : [spread, spread];
  return { min: checkEnd(min, name), span: checkEnd(max, name) - min };
}

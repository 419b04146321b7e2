import type { Body } from '../body.js';
import { BOTTOM, TOP } from '../edges.js';

/** What counts as ground. */
export interface Stance {
  /** The cosine of its steepest slope. */
  readonly flatness: number;
  /** Its tangent. */
  readonly steepness: number;
  readonly stepHeight: number;
}

/** The cosine of 45°, less what rounding may take from it. */
export const DIAGONAL = 0.70710678;

/** For a mover that does not walk, the side is that of the nearest axis. */
export const UPRIGHT: Stance = { flatness: DIAGONAL, steepness: 1, stepHeight: -1 };

/** As `UPRIGHT`, for a push, which slides whatever the mover's own response is. */
export const SLIDING: Stance = { flatness: DIAGONAL, steepness: 1, stepHeight: -1 };

/** Where a mover's path meets a surface. */
export class Hit {
  body: Body | undefined;
  /** Which piece of the body. */
  piece = 0;
  /** The fraction of the way at which they touch. */
  time = NaN;
  /** Orders hits: when the mover would be truly inside. So a bare corner yields to a face. */
  rank = NaN;
  readonly normal = [NaN, NaN];
  /** For a round mover on a sharp corner, how far that is above its lowest point. Else infinite. */
  cornerHeight = NaN;
  /** The cosine of the slope of the piece's top. */
  topFlatness = NaN;

  copy(other: Hit): void {
    this.body = other.body;
    this.piece = other.piece;
    this.time = other.time;
    this.rank = other.rank;
    this.normal[0] = other.normal[0]!;
    this.normal[1] = other.normal[1]!;
    this.cornerHeight = other.cornerHeight;
    this.topFlatness = other.topFlatness;
  }

  /** The mover's own side that touches. A round foot stands on the corner of a low step too. */
  side({ flatness, stepHeight }: Stance): number {
    const x = this.normal[0]!;
    const y = this.normal[1]!;
    const isOnStep = y < -1e-3 && this.cornerHeight <= stepHeight && this.topFlatness >= flatness;
    if (-y >= flatness || isOnStep) return BOTTOM;
    if (y >= DIAGONAL) return TOP;
    return x > 0 ? 0 : 2;
  }
}

import { cos, sin, type Point, type Rect } from '../../core/geometry/index.js';
import { check, checkNotNegative } from '../../core/support/check.js';
import { SPACE, type CollisionWorld } from './collision-world.js';
import { BOTTOM, createEdges } from './edges.js';
import { WALK, type Walker } from './form.js';
import { solverOf } from './shapes/solver.js';
import { Walking, type Gait } from './shapes/walking.js';

/** The options of `walker`. */
export interface WalkerOptions {
  /** The steepest ground that it stands on and walks up, in radians. Default: 0.873, which is 50°. */
  maxSlope?: number;
  /** The highest step that it walks up, in pixels. Default: 4. */
  stepHeight?: number;
  /** The deepest step that it walks down without falling, in pixels. Default: 4, or `stepHeight` if more. */
  snap?: number;
}

/** So that a slope of exactly `maxSlope` is ground, however it is rounded. */
const SLOPE_MARGIN = 1e-7;
/** 89°. */
const STEEPEST = 1.5534;

/**
 * Makes `world.move(box, dx, dy, { walk })` move as a character does: it stands still on slopes,
 * follows the ground at its own horizontal speed, climbs low steps and slides off what is too steep.
 */
export function walker({
  maxSlope = 0.873,
  stepHeight = 4,
  snap = Math.max(4, stepHeight),
}: WalkerOptions = {}): Walker {
  const isAngle = Number.isFinite(maxSlope) && maxSlope >= 0 && maxSlope <= STEEPEST;
  check(isAngle, 'maxSlope', `in radians, from 0 to ${STEEPEST} (89°)`, maxSlope);
  const gait: Gait = {
    flatness: cos(maxSlope) - SLOPE_MARGIN,
    steepness: sin(maxSlope) / cos(maxSlope),
    stepHeight: checkNotNegative(stepHeight, 'stepHeight'),
    snap: checkNotNegative(snap, 'snap'),
  };
  return Object.freeze<Walker>({
    maxSlope,
    stepHeight,
    snap,
    [WALK](space, body, distance, dropThrough) {
      const solver = solverOf(space);
      (solver.walking ??= new Walking(solver)).move(body, distance, dropThrough, gait);
    },
  });
}

/** The unit vector out of the ground that `box` stands on, or undefined when it stands on none. */
export function groundNormal<T extends Rect>(world: CollisionWorld<T>, box: T): Point | undefined {
  const space = world[SPACE];
  const solver = solverOf(space);
  const body = space.bodyOf(box);
  const edges = createEdges();
  space.locate(body, edges);
  if (!solver.solidAgainst(body, edges, BOTTOM)) return undefined;
  const { normal } = solver.support.hit;
  return { x: normal[0]!, y: normal[1]! };
}

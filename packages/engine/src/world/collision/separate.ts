import type { Rect } from '../../core/geometry/index.js';
import { check } from '../../core/support/check.js';
import { SPACE, type CollisionWorld } from './collision-world.js';
import { Crowd } from './shapes/crowd.js';
import { solverOf } from './shapes/solver.js';

/** The options of `separate`. */
export interface SeparateOptions {
  /** The part of each overlap that one call takes away, above 0 and up to 1. Default: 0.5. */
  strength?: number;
}

/**
 * Parts the members of a crowd where they overlap, each taken as the largest circle in its hit box.
 * None goes farther than its radius in one call, or through a solid. Call it once a step.
 */
export function separate<T extends Rect>(
  world: CollisionWorld<T>,
  members: Iterable<T>,
  options?: SeparateOptions,
): void {
  const strength = options?.strength ?? 0.5;
  check(world?.[SPACE], 'The world', 'a CollisionWorld', world);
  check(members?.[Symbol.iterator], 'members', 'an array or other iterable of boxes', members);
  check(strength > 0 && strength <= 1, 'strength', 'a number above 0, up to 1', strength);
  const space = world[SPACE];
  space.checkIsStill();
  const solver = solverOf(space);
  const crowd = (solver.crowd ??= new Crowd(solver));
  crowd.read(members);
  crowd.packing.run(strength);
  try {
    crowd.move();
  } finally {
    space.moving = false;
  }
}

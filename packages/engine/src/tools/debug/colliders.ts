import type { CollisionWorld } from '../../world/collision/index.js';
import { engineResource } from '../../core/seams.js';
import type { Engine, HandlerOptions, Resource } from '../../core/index.js';
import type { Rect } from '../../core/geometry/index.js';
import { check } from '../../core/support/check.js';
import { Handlers } from '../../core/support/handlers.js';

/** Call it with a function, and that is given each collision world that the game has named. */
export const Colliders: Resource<Handlers<(world: CollisionWorld) => void>> =
  /* @__PURE__ */ engineResource('Colliders', () => new Handlers());

/**
 * Has the debug overlay outline a world's colliders. With no overlay it does nothing, and brings
 * none into the build. Returns a function that undoes it.
 */
export function showColliders<T extends Rect>(
  engine: Engine,
  world: CollisionWorld<T>,
  options?: Pick<HandlerOptions, 'signal'>,
): () => void {
  check(world?.addSource, 'The world', 'a CollisionWorld', world);
  return engine
    .resource(Colliders)
    .add((visit) => visit(world as unknown as CollisionWorld), options);
}

import type { CollisionWorld } from '../../world/collision/index.js';
import type { Body } from '../../world/collision/seams.js';
import { eachEntity, engineResource, placementOf } from '../../core/seams.js';
import type { Engine, HandlerOptions, Resource } from '../../core/index.js';
import type { Rect } from '../../core/geometry/index.js';
import { check } from '../../core/support/check.js';
import { Handlers } from '../../core/support/handlers.js';

/** Call it with a function, and that is given each collision world that the game has named. */
const Colliders: Resource<Handlers<(world: CollisionWorld) => void>> =
  /* @__PURE__ */ engineResource('Colliders', () => new Handlers());

/** Each world that one of the engine's entities is in, or that the game has named. */
export function collisionWorldsOf(engine: Engine): Set<CollisionWorld> {
  const worlds = new Set<CollisionWorld>();
  engine.resource(Colliders).call((world) => worlds.add(world));
  eachEntity(engine, (entity) => {
    for (const listener of placementOf(entity).listeners ?? []) {
      const owner = (listener as Partial<Body>).world?.owner;
      if (owner) worlds.add(owner as CollisionWorld);
    }
  });
  return worlds;
}

/**
 * Has the debug overlay outline a world that no entity is in; it finds the others by itself. With
 * no overlay it does nothing, and brings none into the build. Returns a function that undoes it.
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

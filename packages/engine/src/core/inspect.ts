// For tools that look at a game and must leave it as it is. A first `engine.use` would not:
// it can change the order in which things later happen.

import type { Engine } from './engine.js';
import type { Entity } from './entity.js';
import { SINGLETONS } from './hidden.js';
import type { Plugin, Resource } from './system.js';

/** What `engine.use` or `engine.resource` returned, if the game has called that. */
export function installed<T>(engine: Engine, plugin: Plugin<T> | Resource<T>): T | undefined {
  return engine[SINGLETONS].get(plugin) as T | undefined;
}

export function eachEntity(engine: Engine, visit: (entity: Entity) => unknown): void {
  const visitChildren = ({ children }: Entity): void => {
    for (const child of children) {
      visit(child);
      visitChildren(child);
    }
  };
  engine.world.roots.forEach(visitChildren);
}

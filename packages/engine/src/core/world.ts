import { check } from './support/check.js';
import type { Component } from './component.js';
import type { Engine } from './engine.js';
import type { Entity } from './entity.js';
import type { Query } from './query.js';

/** Every entity of an engine: on its stage, in its HUD and in its scenes. */
export class World {
  /** The engine whose entities these are. */
  declare readonly engine: Engine;
  /** @internal Set by any edit of a placement. Only `placementVersion` reads these two. */
  hasMoved = true;
  /** @internal */
  declare version?: number;
  /** @internal The step that an edit of a placement now belongs to. */
  step = 0;
  /** @internal False when the kept list of what updates is out of date. */
  isListed = false;

  /** @internal */
  constructor(engine: Engine) {
    this.engine = engine;
  }

  /** The top of each tree, in draw order. */
  get roots(): Entity[] {
    const { stage, scenes, hud } = this.engine;
    return [stage, ...scenes.map((scope) => scope.stage), ...scenes.map((scope) => scope.hud), hud];
  }

  /** `for (const [entity, health] of world.query(Health))`. The result is live, and can be kept. */
  query<const C extends readonly Component[]>(...components: C): Query<C> {
    const first = components[0];
    check(first?.queriesOf, 'Each part of a query', 'a result of defineComponent', first);
    return first.queriesOf(this.engine).find(components);
  }
}

/** The first entity of that name: stages before HUDs, and parents before their children. */
export function findEntityByName(world: World, name: string): Entity | undefined {
  check(world instanceof World, 'The world', 'engine.world', world);
  const search = (entities: readonly Entity[]): Entity | undefined => {
    for (const entity of entities) {
      const found = entity.name === name ? entity : search(entity.children);
      if (found) return found;
    }
    return undefined;
  };
  return search(world.roots);
}

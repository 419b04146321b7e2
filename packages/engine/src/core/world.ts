import { check } from './support/check.js';
import type { Component } from './component.js';
import type { Engine } from './engine.js';
import type { Entity } from './entity.js';
import { Query } from './query.js';

/** Every entity of an engine: on its stage, in its HUD and in its scenes. */
export class World {
  /** The engine whose entities these are. */
  readonly engine: Engine;
  /** @internal Set by any edit of a placement. Only `placementVersion` reads these two. */
  hasMoved = true;
  /** @internal */
  version = 0;
  readonly #queries: Query<readonly Component[]>[] = [];
  /** Each component's data and its entity, in the order in which they came into this world. */
  readonly #arrivals = new Map<object, Entity>();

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
    const queries = this.#queries;
    for (let i = 0; i < queries.length; i++) {
      if (areEqual(queries[i]!.components, components)) return queries[i] as unknown as Query<C>;
    }
    return this.#addQuery(components);
  }

  /** @internal For an entity with components that has come into this world, or got another. */
  add(entity: Entity): void {
    for (const data of entity['#placement'].components!.values()) this.#arrivals.set(data, entity);
    for (const query of this.#queries) query.offer(entity);
  }

  /** @internal For an entity with components that has left this world. */
  remove(entity: Entity): void {
    for (const data of entity['#placement'].components!.values()) this.#arrivals.delete(data);
    for (const query of this.#queries) query.remove(entity);
  }

  /** @internal */
  componentRemoved(entity: Entity, component: Component, data: object): void {
    this.#arrivals.delete(data);
    for (const query of this.#queries) {
      if (query.components.includes(component)) query.remove(entity);
    }
  }

  #addQuery<C extends readonly Component[]>(components: C): Query<C> {
    // The first is checked even if there is none.
    for (const component of [components[0], ...components]) {
      check(component?.create, 'Each part of a query', 'a result of defineComponent', component);
    }
    const query = new Query(components);
    // A query is in the order in which its entities came to match, however late it is first asked
    // for. So each of them goes to the back with the last of these components that it got.
    for (const [data, entity] of this.#arrivals) {
      if (!components.some((component) => entity.get(component) === data)) continue;
      query.remove(entity);
      query.offer(entity);
    }
    this.#queries.push(query as unknown as Query<readonly Component[]>);
    return query;
  }
}

function areEqual(a: readonly Component[], b: readonly Component[]): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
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

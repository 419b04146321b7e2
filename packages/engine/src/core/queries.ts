import type { Component } from './component.js';
import type { Engine } from './engine.js';
import type { Entity } from './entity.js';
import { Query } from './query.js';
import { check } from './support/check.js';
import type { Resource } from './system.js';

/** Keeps an engine's queries up to date. Components bring it, so a game with none does not ship it. */
export class Queries {
  readonly all: Query<readonly Component[]>[] = [];
  /** Each component's data and its entity, in the order in which they came into the engine. */
  readonly arrivals = new Map<object, Entity>();

  /** For a component that has come into the engine, alone or with its entity. */
  add(entity: Entity, component: Component, data: object): void {
    this.arrivals.set(data, entity);
    for (const query of this.all) if (query.components.includes(component)) query.offer(entity);
  }

  /** For one that has left it. */
  remove(entity: Entity, component: Component, data: object): void {
    this.arrivals.delete(data);
    for (const query of this.all) if (query.components.includes(component)) query.remove(entity);
  }

  find<C extends readonly Component[]>(components: C): Query<C> {
    const { all } = this;
    for (let i = 0; i < all.length; i++) {
      if (areEqual(all[i]!.components, components)) return all[i] as unknown as Query<C>;
    }
    return this.#create(components);
  }

  /**
   * A query is in the order in which its entities came to match, however late it is first asked
   * for. So each of them goes to the back with the last of its components that it got.
   */
  refill(query: Query<readonly Component[]>): void {
    for (const [entity] of query.rows) query.remove(entity);
    for (const [data, entity] of this.arrivals) {
      if (!query.components.some((component) => entity.get(component) === data)) continue;
      query.remove(entity);
      query.offer(entity);
    }
  }

  #create<C extends readonly Component[]>(components: C): Query<C> {
    for (const component of components) {
      check(component?.create, 'Each part of a query', 'a result of defineComponent', component);
    }
    const query = new Query(components);
    this.refill(query as unknown as Query<readonly Component[]>);
    this.all.push(query as unknown as Query<readonly Component[]>);
    return query;
  }
}

const OF_ENGINE: Resource<Queries> = { name: 'Queries', create: () => new Queries() };

export function queriesOf(engine: Engine): Queries {
  return engine.resource(OF_ENGINE);
}

function areEqual(a: readonly Component[], b: readonly Component[]): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

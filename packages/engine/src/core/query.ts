import type { Component } from './component.js';
import type { Entity } from './entity.js';

/** An entity, then its data for each of the components `C`. */
export type QueryRow<C extends readonly Component[]> = readonly [
  Entity,
  ...{ [K in keyof C]: C[K] extends Component<infer T> ? T : never },
];

/**
 * The entities that have all of some components, in the order in which they came to. A loop over it skips those
 * that stop matching on the way, and leaves those that start matching for the next loop.
 */
export class Query<C extends readonly Component[] = Component[]> implements Iterable<QueryRow<C>> {
  /** @internal */
  readonly components: C;
  readonly #byEntity = new Map<Entity, QueryRow<C>>();
  #rows: QueryRow<C>[] | undefined;

  /** @internal */
  constructor(components: C) {
    this.components = components;
  }

  /** How many entities match. */
  get size(): number {
    return this.#byEntity.size;
  }

  /** The matches as an array, which is the same one until they change. */
  get rows(): readonly QueryRow<C>[] {
    return (this.#rows ??= [...this.#byEntity.values()]);
  }

  [Symbol.iterator](): Iterator<QueryRow<C>> {
    const { rows } = this;
    let index = 0;
    return {
      next: () => {
        let value = rows[index++];
        // Only once the rows have been replaced can one of these have stopped matching.
        while (value && rows !== this.#rows && !this.#byEntity.has(value[0])) value = rows[index++];
        return { done: !value, value } as IteratorResult<QueryRow<C>>;
      },
    };
  }

  /** @internal Adds an entity at the end, if it matches and is not here yet. */
  offer(entity: Entity): void {
    const matches = this.components.every((component) => entity.has(component));
    if (!matches || this.#byEntity.has(entity)) return;
    const row = [entity, ...this.components.map((component) => entity.get(component))];
    this.#byEntity.set(entity, row as unknown as QueryRow<C>);
    this.#rows = undefined;
  }

  /** @internal */
  remove(entity: Entity): void {
    if (this.#byEntity.delete(entity)) this.#rows = undefined;
  }
}

/** Puts a query's entities in the order of the tree, parents first. */
export function sortByTree(roots: readonly Entity[], query: Query): void {
  for (const entity of roots) {
    query.remove(entity);
    query.offer(entity);
    sortByTree(entity.children, query);
  }
}

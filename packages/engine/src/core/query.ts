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
  declare readonly components: C;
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
        while (value && rows !== this.#rows && !this.#byEntity.has(value[0])) value = rows[index++];
        return { done: !value, value } as IteratorResult<QueryRow<C>>;
      },
    };
  }

  /** @internal */
  refresh(entity: Entity, inWorld: boolean): void {
    const matches = inWorld && this.components.every((component) => entity.get(component));
    if (matches === this.#byEntity.has(entity)) return;
    this.#rows = undefined;
    if (this.#byEntity.delete(entity)) return;
    const row = [entity, ...this.components.map((component) => entity.get(component))];
    this.#byEntity.set(entity, row as unknown as QueryRow<C>);
  }
}

/** Puts a query's entities in the order of the tree, parents first. */
export function sortByTree(roots: readonly Entity[], query: Query): void {
  for (const entity of roots) {
    query.refresh(entity, false);
    query.refresh(entity, true);
    sortByTree(entity.children, query);
  }
}

// What a recording of version 1 needs in order to agree. None of this may change.

import type { Engine, Entity, Query } from '../../core/index.js';
import { placementOf, sortByTree } from '../../core/seams.js';
import { AddedState, Decorative } from './checked-state.js';
import { Hash } from './hash.js';

export function checksumOfVersion1(engine: Engine): number {
  const { random, camera, world } = engine;
  const hash = new Hash();
  for (const value of [random.state, camera.x, camera.y, camera.zoom]) hash.number(value);
  for (const root of world.roots) addEntity(hash, root);
  engine.resource(AddedState).call((json) => hash.text(json));
  return hash.value;
}

function addEntity(hash: Hash, entity: Entity): void {
  if (entity.has(Decorative)) return;
  const { x, y, width, height, rotation, scaleX, scaleY, pivotX, pivotY, alpha, depth } =
    placementOf(entity);
  hash.text(String(entity.name));
  for (const value of [x, y, width, height, rotation, scaleX, scaleY, pivotX, pivotY, alpha, depth])
    hash.number(value);
  hash.word(entity.visible ? 1 : 0);
  if ('text' in entity && typeof entity.text === 'string') hash.text(entity.text);
  for (const child of entity.children) addEntity(hash, child);
  // Marks the end of the children, so that the tree's shape counts.
  hash.word(2);
}

/** In the runs that version 1 recorded, a query began in the tree's order when first asked for. */
export function orderQueriesAsVersion1({ world }: Engine): void {
  const find = world.query.bind(world);
  const seen = new WeakSet<object>();
  world.query = (...components) => {
    const query = find(...components);
    if (!seen.has(query)) sortByTree(world.roots, query as unknown as Query);
    seen.add(query);
    return query;
  };
}

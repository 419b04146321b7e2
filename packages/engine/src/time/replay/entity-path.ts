// Names an entity in a way that finds it again in another run of the same game.

import type { Engine, Entity } from '../../core/index.js';

/** From a root down: each entity's label, and how many earlier siblings have the same one. */
export type EntityPath = [label: string, nth: number][];

/** Undefined for an entity that is in no engine. */
export function pathOf(entity: Entity): EntityPath | undefined {
  const { engine, parent } = entity;
  if (!engine) return undefined;
  if (!parent) return [[rootLabel(engine, entity), 0]];
  const nth = namesakes(parent, entity.name).indexOf(entity);
  return [...pathOf(parent)!, [entity.name, nth]];
}

export function findByPath(engine: Engine, [root, ...rest]: EntityPath): Entity | undefined {
  let entity = engine.world.roots.find((other) => rootLabel(engine, other) === root?.[0]);
  for (const [name, nth] of rest) entity = entity && namesakes(entity, name)[nth];
  return entity;
}

/** 'stage', 'hud', 'scene 1', 'scene 1 hud' and so on. */
export function rootLabel({ stage, scenes }: Engine, root: Entity): string {
  const number = scenes.findIndex((scope) => scope.stage === root || scope.hud === root) + 1;
  if (!number) return root === stage ? 'stage' : 'hud';
  return root.inHud ? `scene ${number} hud` : `scene ${number}`;
}

/** By name alone: a build renames classes. */
function namesakes(parent: Entity, name: string): Entity[] {
  return parent.children.filter((child) => child.name === name);
}

import type { Entity } from '../../core/index.js';
import { isBehind } from '../../core/seams.js';

/** Whether `entity` is drawn after `other`. Both are in one engine. */
export function isInFront(entity: Entity, other: Entity): boolean {
  // What is raised is drawn after all the rest, and what is raised within that, later still.
  const lift = countRaised(entity) - countRaised(other);
  if (lift !== 0) return lift > 0;

  // A child is drawn after its parent.
  if (other.contains(entity)) return true;
  if (entity.contains(other)) return false;

  // Otherwise their order is that of the two branches where they part: two siblings, or two roots.
  const branch = branchWithout(entity, other);
  const otherBranch = branchWithout(other, entity);
  const { parent } = branch;
  if (parent) return isBehind(otherBranch, branch, parent.sortByBottom);
  const { roots } = entity.engine!.world;
  return roots.indexOf(branch) > roots.indexOf(otherBranch);
}

/** How many of an entity and its ancestors are raised. */
function countRaised(entity: Entity): number {
  let count = 0;
  for (let at: Entity | null = entity; at; at = at.parent) if (at.raised) count++;
  return count;
}

/** The highest of an entity and its ancestors that does not hold `other`. */
function branchWithout(entity: Entity, other: Entity): Entity {
  let branch = entity;
  while (branch.parent && !branch.parent.contains(other)) branch = branch.parent;
  return branch;
}

// The engine's `UpdateList` takes whole trees. A shared tree is split: its decorations are local.

import type { Engine } from '../engine.js';
import { Entity } from '../entity.js';
import { Decorative } from '../state/marks.js';

/** Adds what updates at or below `entity`, in order. It stops at decorations unless `isLocal`. */
export function listUpdates(entity: Entity, list: Entity[], isLocal: boolean): Entity[] {
  const { frozen, childList, taskRunner, components } = entity['#placement'];
  if (frozen || (!isLocal && components?.has(Decorative))) return list;
  if (taskRunner || entity.update !== Entity.prototype.update) list.push(entity);
  if (childList) for (const child of childList.all) listUpdates(child, list, isLocal);
  return list;
}

export function runUpdates({ time, input, world }: Engine, list: readonly Entity[]): void {
  for (let i = 0; i < list.length; i++) {
    const entity = list[i]!;
    const placement = entity['#placement'];
    const isHeld = (time as { paused?: boolean }).paused && !placement.inHud;
    if (isHeld || placement.frozen || placement.world !== world) continue;
    placement.taskRunner?.run();
    if (placement.frozen || placement.world !== world) continue;
    entity.update(placement.inHud ? time.realDt : time.dt, input);
  }
}

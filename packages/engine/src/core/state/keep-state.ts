import { engineComponent, type Component } from '../component.js';
import { Entity } from '../entity.js';
import { check, checkCallback } from '../support/check.js';
import type { Owner } from '../tasks/task.js';
import { STATE, type StateHook } from './marks.js';

/** What `keepState` has tied to an entity, in that order. */
export const Kept: Component<{ objects: object[] }> = /* @__PURE__ */ engineComponent('Kept', {
  objects: [],
});

/**
 * Makes `object` part of the game's state for as long as `owner` lasts, and returns it. It is for
 * what no entity, scene, component or resource holds in a field. With a `hook`, that is used
 * instead of the object's fields.
 */
export function keepState<T extends object, Saved>(
  owner: Owner,
  object: T,
  hook?: StateHook<Saved>,
): T {
  const entity = owner instanceof Entity ? owner : owner?.stage;
  check(entity instanceof Entity, 'The owner', "an entity, a scene's scope or the engine", owner);
  check(object && typeof object === 'object', 'The state to keep', 'an object', object);
  if (hook) {
    checkCallback(hook.capture, "The hook's capture");
    checkCallback(hook.restore, "The hook's restore");
    Object.defineProperty(object, STATE, { value: whileAlive(entity, hook), configurable: true });
  }
  if (!entity.has(Kept)) entity.set(Kept);
  const { objects } = entity.get(Kept)!;
  if (!objects.includes(object)) objects.push(object);
  return object;
}

/** A capture may still come upon what has ended, and a library may have freed it by then. */
function whileAlive<Saved>(owner: Entity, hook: StateHook<Saved>): StateHook<[Saved] | null> {
  return {
    capture: () => (owner.destroyed ? null : [hook.capture()]),
    restore: (saved) => void (saved && hook.restore(saved[0])),
  };
}

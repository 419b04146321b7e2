// A resource is made when it is first asked for, perhaps by a draw, which a replay may not have. So
// a checksum covers one only once the set-up or a step has asked for it.

import type { Resource } from '../../core/index.js';
import { engineResource, isGameResource, isStepping } from '../../core/seams.js';
import { notState } from '../../core/state/index.js';
import { stepsRun } from '../../core/state/seams.js';

/** The game's own resources with their values. Ask for it before the game sets itself up. */
export const CheckedResources = /* @__PURE__ */ engineResource('CheckedResources', (engine) => {
  const checked = notState(new Map<Resource<unknown>, unknown>());
  const get = engine.resource.bind(engine);
  engine.resource = (resource) => {
    const value = get(resource);
    const isNew = isGameResource(resource) && !checked.has(resource);
    if (isNew && (isStepping(engine) || !stepsRun(engine))) checked.set(resource, value);
    return value;
  };
  return checked;
});

import { findCameraNaN, isViewport } from '../checks/seams.js';
import { walkState } from '../../time/replay/seams.js';
import { Entity, type Engine } from '../../core/index.js';
import { BOX_NUMBERS, isBoxFinite, eachEntity, placementOf } from '../../core/seams.js';

/** What `searchForNaN` throws. */
export class NaNError extends Error {}

/** Throws if any checked field of the game's state is NaN. */
export function searchForNaN(engine: Engine): void {
  let name = '';
  walkState(engine, {
    enter: (label, holder) =>
      (name = holder instanceof Entity && holder.parent ? nameOf(holder) : label),
    leave() {},
    field(_part, path, value) {
      if (Number.isNaN(value)) throw new NaNError(`${name}.${path.join('.')} is NaN.`);
    },
  });
}

/** Quick enough for every step, since what is out of place there may be gone in the next. */
export function checkBoxes(engine: Engine): void {
  eachEntity(engine, checkEntity);
  const field = findCameraNaN(engine.camera);
  if (field) throw new Error(`camera.${field} is NaN.`);
}

function checkEntity(entity: Entity): void {
  const placement = placementOf(entity);
  if (!isBoxFinite(placement)) {
    for (const field of BOX_NUMBERS) {
      const value = Number(placement[field]);
      // An infinite depth only puts it in front of all, or behind.
      if (field === 'depth' ? Number.isNaN(value) : !Number.isFinite(value))
        fail(entity, field, value);
    }
  }
  const cameraField = isViewport(entity) && findCameraNaN(entity.camera);
  if (cameraField) fail(entity, `camera.${cameraField}`);
}

function fail(entity: Entity, field: string, value = NaN): never {
  throw new Error(`${nameOf(entity)}.${field} is ${value}.`);
}

function nameOf(entity: Entity): string {
  return entity.name || entity.constructor.name;
}

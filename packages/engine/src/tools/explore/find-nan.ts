import { findCameraNaN, isViewport } from '../checks/seams.js';
import { walkState } from '../../time/replay/seams.js';
import { Entity, type Engine } from '../../core/index.js';
import { eachEntity, placementOf } from '../../core/seams.js';

const NUMBERS = ['x', 'y', 'width', 'height', 'rotation', 'scaleX', 'scaleY', 'alpha'] as const;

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
  const { x, y, width, height, rotation, scaleX, scaleY, alpha } = placement;
  // This runs for each entity in each step, and one sum is quicker than a look at each field.
  if (!Number.isFinite(x + y + width + height + rotation + scaleX + scaleY + alpha)) {
    for (const field of NUMBERS) {
      const value = Number(placement[field]);
      if (!Number.isFinite(value)) fail(entity, field, value);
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

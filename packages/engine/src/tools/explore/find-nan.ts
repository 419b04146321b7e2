import { findCameraNaN, isViewport } from '../checks/seams.js';
import type { Engine, Entity } from '../../core/index.js';
import { eachEntity, placementOf } from '../../core/seams.js';

const NUMBERS = ['x', 'y', 'width', 'height', 'rotation', 'scaleX', 'scaleY', 'alpha'] as const;

/** Throws if a camera, an entity's box or a field of one of its components is NaN. */
export function checkForNaN(engine: Engine): void {
  eachEntity(engine, checkEntity);
  const field = findCameraNaN(engine.camera);
  if (field) throw new Error(`camera.${field} is NaN.`);
}

function checkEntity(entity: Entity): void {
  const placement = placementOf(entity);
  const { x, y, width, height, rotation, scaleX, scaleY, alpha } = placement;
  // This runs for each entity in each step, and one sum is quicker than a look at each field.
  if (Number.isNaN(x + y + width + height + rotation + scaleX + scaleY + alpha)) {
    for (const field of NUMBERS) if (Number.isNaN(Number(placement[field]))) fail(entity, field);
  }
  const cameraField = isViewport(entity) && findCameraNaN(entity.camera);
  if (cameraField) fail(entity, `camera.${cameraField}`);
  placement.components?.forEach((data, { name }) => {
    for (const field in data) {
      if (Number.isNaN((data as Record<string, unknown>)[field])) fail(entity, `${name}.${field}`);
    }
  });
}

function fail(entity: Entity, field: string): never {
  throw new Error(`${entity.name || entity.constructor.name}.${field} is NaN.`);
}

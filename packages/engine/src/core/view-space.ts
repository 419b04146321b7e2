// Conversions between an entity's space and the view. Outside drawing, `cameraOf` alone decides
// whether a camera comes into them, and which.

import type { Point } from '../geometry/index.js';
import type { Camera } from './camera.js';
import type { Entity } from './entity.js';
import type { Matrix } from './matrix.js';

/**
 * The camera through which the entity is seen. It has none in a HUD or outside any engine: there,
 * what `entity.toWorld` gives is already a point of the view.
 */
export function cameraOf(entity: Entity, engine = entity.engine): Camera | undefined {
  return entity.inHud ? undefined : engine?.camera;
}

/** Converts a point in the entity's local space to the view. */
export function toView(entity: Entity, local: Readonly<Point>): Point {
  const point = entity.toWorld(local);
  return cameraOf(entity)?.toView(point, point) ?? point;
}

/** Converts a point in the view to the entity's local space. Pass `out` to reuse an object. */
export function fromView(entity: Entity, point: Readonly<Point>, out?: Point): Point {
  return entity.toLocal(cameraOf(entity)?.toWorld(point, out) ?? point, out);
}

/** Converts a point in the view to a new one in the space that `entity.toWorld` leads to. */
export function viewToWorld(entity: Entity, point: Readonly<Point>): Point {
  return cameraOf(entity)?.toWorld(point) ?? { x: point.x, y: point.y };
}

/** Sets `out` to the map from the space that `entity.toWorld` leads to, to the view. */
export function worldToViewMatrix(entity: Entity, out: Matrix): Matrix {
  const camera = cameraOf(entity);
  out.reset();
  if (camera) {
    out.a = out.d = camera.zoom;
    out.e = -camera.x * camera.zoom;
    out.f = -camera.y * camera.zoom;
  }
  return out;
}

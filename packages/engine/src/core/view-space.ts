// Conversions between an entity's space and the view. Outside drawing, `cameraOf` alone decides
// whether a camera comes into them; a game with viewports has a lens, which then decides which.

import { cos, sin, type Point } from './geometry/index.js';
import type { Renderer } from './graphics/renderer.js';
import type { Camera } from './camera.js';
import type { Engine } from './engine.js';
import type { Entity } from './entity.js';
import { LENS } from './hidden.js';
import { Matrix } from './matrix.js';

/** Stands in for an engine's camera where there is more than one view of the world. */
export interface Lens {
  /** Draws the world behind the HUD, or leaves it out. The renderer is in the world's space. */
  readonly drawMainView: (engine: Engine, renderer: Renderer) => void;
  readonly hasViewportOnStage: boolean;
  /** The point of the world that is seen at a point of the view, or at which `entity` would be. */
  toWorld(point: Readonly<Point>, out?: Point, entity?: Entity): Point;
  /** False if the view at that point leaves `entity` out. */
  shows(point: Readonly<Point>, entity: Entity): boolean;
  /** The outermost viewport through which `entity` would be seen at that point, if any. */
  viewportAt(point: Readonly<Point>, entity: Entity): Entity | undefined;
  /** Sets `out` to the map from the world to the view, by a view that shows `entity`. */
  matrixFor(entity: Entity, out: Matrix): Matrix;
}

/**
 * The engine's camera, for an entity in the world. It has none in a HUD or outside any engine:
 * there, what `entity.toWorld` gives is already a point of the view.
 */
export function cameraOf(entity: Entity, engine = entity.engine): Camera | undefined {
  return entity.inHud ? undefined : engine?.camera;
}

/** Converts a point in the view to the world, through any viewport that is there. */
export function pointInWorld({ camera }: Engine, point: Readonly<Point>, out?: Point): Point {
  return (camera[LENS] ?? camera).toWorld(point, out);
}

/** Converts a point in the entity's local space to the view. */
export function toView(entity: Entity, local: Readonly<Point>): Point {
  const point = entity.toWorld(local);
  const camera = cameraOf(entity);
  const lens = camera?.[LENS];
  if (lens) return lens.matrixFor(entity, new Matrix()).point(point, point);
  return camera?.toView(point, point) ?? point;
}

/** Converts a point in the view to the entity's local space. Pass `out` to reuse an object. */
export function fromView(entity: Entity, point: Readonly<Point>, out?: Point): Point {
  return entity.toLocal(throughCamera(entity, point, out) ?? point, out);
}

/** Converts a point in the view to a new one in the space that `entity.toWorld` leads to. */
export function viewToWorld(entity: Entity, point: Readonly<Point>): Point {
  return throughCamera(entity, point) ?? { x: point.x, y: point.y };
}

/** Sets `out` to the map from the space that `entity.toWorld` leads to, to the view. */
export function worldToViewMatrix(entity: Entity, out: Matrix): Matrix {
  const camera = cameraOf(entity);
  return camera ? (camera[LENS]?.matrixFor(entity, out) ?? cameraMatrix(camera, out)) : out.reset();
}

/** Sets `out` to what `camera.toView` does: with no shake, and as of the latest step. */
export function cameraMatrix({ x, y, width, height, zoom, rotation }: Camera, out: Matrix): Matrix {
  const cosine = cos(rotation);
  const sine = sin(rotation);
  out.a = out.d = cosine * zoom;
  out.c = sine * zoom;
  out.b = 0 - out.c;
  out.e = ((width * (1 - cosine) - height * sine) / 2 - x * cosine - y * sine) * zoom;
  out.f = ((height * (1 - cosine) + width * sine) / 2 - y * cosine + x * sine) * zoom;
  return out;
}

function throughCamera(entity: Entity, point: Readonly<Point>, out?: Point): Point | undefined {
  const camera = cameraOf(entity);
  return camera?.[LENS]?.toWorld(point, out, entity) ?? camera?.toWorld(point, out);
}

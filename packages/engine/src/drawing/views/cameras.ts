import { Entity, type Camera, type SceneScope } from '../../core/index.js';
import { followingOf } from '../../core/seams.js';
import type { Point } from '../../core/geometry/index.js';
import { check, checkFinite } from '../../core/support/check.js';
import { onAbort } from '../../core/support/on-abort.js';

/**
 * Sets the zoom, and moves the camera so that what is at `viewPoint` stays there: for a wheel or a
 * pinch. For a viewport's camera, the point is in that viewport's local space.
 */
export function zoomAt(camera: Camera, viewPoint: Readonly<Point>, zoom: number): void {
  check(camera?.toView, 'The camera', 'one such as engine.camera', camera);
  checkFinite(viewPoint?.x, "The point's x");
  checkFinite(viewPoint.y, "The point's y");
  const before = camera.toWorld(viewPoint);
  camera.zoom = zoom;
  const after = camera.toWorld(viewPoint);
  camera.x += before.x - after.x;
  camera.y += before.y - after.y;
}

/**
 * When the scene ends, puts `engine.camera` and `engine.timeScale` back as they are now, and stops
 * any shake. Call it first in `enter`.
 */
export function restoreOnExit(scope: SceneScope): void {
  check(scope?.engine && scope.signal, 'The scope', "the one that a scene's enter is given", scope);
  const { engine } = scope;
  const { camera, timeScale } = engine;
  const { x, y, zoom, rotation, bounds } = camera;
  const [target, options] = followingOf(camera);
  onAbort(scope.signal, () => {
    engine.timeScale = timeScale;
    camera.zoom = zoom;
    camera.rotation = rotation;
    camera.bounds = bounds;
    camera.follow(target instanceof Entity && target.destroyed ? null : target, options);
    camera.teleport(x, y);
    camera.shake(0, 0);
  });
}

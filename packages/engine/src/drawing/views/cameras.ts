import type { Camera } from '../../core/index.js';
import type { Point } from '../../core/geometry/index.js';
import { check, checkFinite } from '../../core/support/check.js';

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

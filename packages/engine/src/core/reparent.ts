import type { Entity } from './entity.js';
import { atan2, magnitude, type Point } from './geometry/index.js';
import { fromView, toView } from './view-space.js';

/** Moves `entity` to `parent` while it stays where it is on screen, as far as it can unskewed. */
export function reparent(entity: Entity, parent: Entity): void {
  const pivotX = entity.pivotX * entity.width;
  const pivotY = entity.pivotY * entity.height;
  const crossesCamera = entity.engine && parent.engine && entity.inHud !== parent.inHud;
  const locate = (dx: number, dy: number): Point => {
    const point = { x: pivotX + dx, y: pivotY + dy };
    return crossesCamera
      ? fromView(parent, toView(entity, point))
      : parent.toLocal(entity.toWorld(point));
  };
  const mirror = entity.scaleX < 0 ? -1 : 1;
  // Where its pivot lies in the new parent, and where its two axes point from there.
  const { x, y } = locate(0, 0);
  const axis = (end: Point): Point => ({ x: end.x - x, y: end.y - y });
  const right = axis(locate(mirror, 0));
  const down = axis(locate(0, 1));
  const length = magnitude(right);
  parent.add(entity).teleport(x - pivotX, y - pivotY);
  if (!length) return;
  entity.rotation = atan2(right.y, right.x);
  entity.scaleX = length * mirror;
  entity.scaleY = (right.x * down.y - right.y * down.x) / length;
}

import { Entity, Matrix } from '../../core/index.js';
import { placeEntity } from '../../core/seams.js';

/** A rectangle by its edges, any of which may be infinite. */
export interface Extent {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Where an entity and all below it may draw, in its parent's space. */
export function measureExtent(entity: Entity): Extent {
  const extent = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  include(extent, entity, new Matrix());
  return extent;
}

function include(extent: Extent, entity: Entity, parentSpace: Matrix): void {
  const space = placeEntity(new Matrix(), parentSpace, entity);
  const box = { x: 0, y: 0, width: entity.width, height: entity.height };
  if (box.width && box.height) {
    const { x, y, width, height } = space.bounds(box, box);
    extent.left = Math.min(extent.left, x);
    extent.top = Math.min(extent.top, y);
    extent.right = Math.max(extent.right, x + width);
    extent.bottom = Math.max(extent.bottom, y + height);
  } else if (entity.draw !== Entity.prototype.draw || entity.paint !== Entity.prototype.paint) {
    // With no box to go by, it may draw anywhere.
    extent.left = extent.top = -Infinity;
    extent.right = extent.bottom = Infinity;
  }
  for (const child of entity.children) include(extent, child, space);
}

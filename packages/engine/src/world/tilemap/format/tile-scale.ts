// A tile may be drawn larger or smaller than its picture. Its offset and shapes scale with it.

import type { Point, Rect, Size } from '../../../core/geometry/index.js';
import type { Tile, Tileset } from './model.js';

/** Sets `out` to the scale on each axis at which a picture of `tileset` is drawn over `slot`. */
export function drawnScale(
  tileset: Tileset,
  picture: Readonly<Size>,
  slot: Readonly<Size>,
  out: Point = { x: 0, y: 0 },
): Point {
  out.x = slot.width / picture.width;
  out.y = slot.height / picture.height;
  if (tileset.keepsAspect) out.x = out.y = Math.min(out.x, out.y);
  return out;
}

/** Sets the `x`, `y` of `box` to the tileset's offset, scaled as `tile` is at the size of `box`. */
export function drawnOffset({ tileset, frame }: Tile, box: Rect): Rect {
  drawnScale(tileset, frame, box, box);
  box.x *= tileset.offset.x;
  box.y *= tileset.offset.y;
  return box;
}

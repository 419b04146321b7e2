import { placementOf } from '../../core/seams.js';
import type { Frame, Picture, Sprite } from '../../core/graphics/index.js';

/** Sets a sprite's `frame`, and if that changes its size, moves it so that its pivot stays in place. */
export function swapFrame(sprite: Sprite, frame: Picture | Frame): void {
  const placement = placementOf(sprite);
  const { x, y, width, height } = placement;
  sprite.frame = frame;
  if (placement.width === width && placement.height === height) return;
  sprite.x += (width - placement.width) * placement.pivotX;
  sprite.y += (height - placement.height) * placement.pivotY;
  // Its size changes at once, so it must not be drawn sliding to the new place.
  placement.lastX += placement.x - x;
  placement.lastY += placement.y - y;
}

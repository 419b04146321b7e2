import { placementOf } from '../../core/seams.js';
import type { Frame, Picture, Sprite } from '../../core/graphics/index.js';
import { moversOf } from '../../core/tasks/seams.js';
import type { Tween } from '../motion/index.js';

const CENTER = { x: 0.5, y: 0.5 };

/**
 * Sets a sprite's `frame`, and moves it so that its pivot stays in place. A pivot that came from
 * the old frame gives way to the new one's.
 */
export function swapFrame(sprite: Sprite, frame: Picture | Frame): void {
  const placement = placementOf(sprite);
  const { x, y, width, height, pivotX, pivotY } = placement;
  const from = sprite.frame.pivot ?? CENTER;
  sprite.frame = frame;
  const to = sprite.frame.pivot ?? CENTER;
  if (from !== to && pivotX === from.x) sprite.pivotX = to.x;
  if (from !== to && pivotY === from.y) sprite.pivotY = to.y;
  if (placement.width === width && placement.height === height && from === to) return;
  sprite.x += (width - placement.width) * pivotX + (pivotX - placement.pivotX) * placement.width;
  sprite.y += (height - placement.height) * pivotY + (pivotY - placement.pivotY) * placement.height;
  // Its size changes at once, so it must not be drawn sliding to the new place.
  placement.lastX += placement.x - x;
  placement.lastY += placement.y - y;
  // Or a tween would put the corner back in its next step.
  for (const tween of moversOf(sprite) as Set<Tween>) {
    tween.shift('x', placement.x - x);
    tween.shift('y', placement.y - y);
    tween.shift('centerX', placement.x - x + (placement.width - width) / 2);
    tween.shift('centerY', placement.y - y + (placement.height - height) / 2);
  }
}

// This file is bent for speed, and `bench/browser/webgl-sprites.js` shows what it earns. Most
// entities of a crowded game are sprites with no children. For those, the renderer's state, its
// quad and its calls in between cost more than the drawing, so one loop does all of their work.

import type { Entity } from '../core/index.js';
import { isWholeFrame, placementOf, type Walk } from '../core/seams.js';
import { Sprite } from '../graphics/index.js';
import { snap } from '../support/snap.js';
import { TURN } from '../support/turn.js';
import type { GpuSurface } from './gpu-surface.js';

/**
 * Adds the entities from `first` on to the batch, where `placeBox` and the renderer would put them.
 * It stops at one that is not such a sprite or cannot join the batch, and returns that one's index.
 */
export function addSprites(
  surface: GpuSurface,
  entities: readonly Entity[],
  first: number,
  walk: Walk,
): number {
  const { batch } = surface.gpu;
  const { floats } = batch;
  const { state, moment, seen } = walk;
  const { a, b, c, d, e, f } = state.matrix;
  const { paint, draw } = Sprite.prototype;
  let i = first;
  for (let room = batch.roomOn(surface.output); room && i < entities.length; i++) {
    const sprite = entities[i] as Sprite;
    if (sprite.paint !== paint || sprite.draw !== draw || walk.leavesOut?.(sprite)) break;
    const box = placementOf(sprite);
    const { frame, flipX, flipY } = sprite;
    const isPlain = sprite.visible && !sprite.raised && !sprite.clip && !box.childList;
    if (!(isPlain && box.alpha > 0 && isWholeFrame(frame) && frame.width && frame.height)) break;

    let { x, y, rotation } = box;
    if (box.step === moment.step) {
      x -= (x - box.lastX) * moment.rewind;
      y -= (y - box.lastY) * moment.rewind;
      const turned = rotation - box.lastRotation;
      if (turned) rotation -= (turned - Math.round(turned / TURN) * TURN) * moment.rewind;
    }

    // The top side and the left side, on the bitmap.
    let topX = a;
    let topY = b;
    let sideX = c;
    let sideY = d;
    if (rotation) {
      // `Math.sin` and `Math.cos` would take as long as all the rest. This is the sine's series for
      // a quarter of the angle, which is then doubled twice. It is right to a millionth.
      const angle = (rotation - Math.round(rotation / TURN) * TURN) / 4;
      const square = angle * angle;
      let sine = angle * (1 - square * (1 / 6 - square * (1 / 120 - square / 5040)));
      let cosine = 1 - 2 * sine * sine;
      sine *= 4 * Math.sqrt(1 - sine * sine) * cosine;
      cosine = 2 * cosine * cosine - 1;
      topX = a * cosine + c * sine;
      topY = b * cosine + d * sine;
      sideX = c * cosine - a * sine;
      sideY = d * cosine - b * sine;
    }
    // A flipped side starts from its other end.
    const { width, height, pivotX, pivotY } = box;
    const across = (flipX ? -width : width) * box.scaleX;
    const down = (flipY ? -height : height) * box.scaleY;
    topX *= across;
    topY *= across;
    sideX *= down;
    sideY *= down;
    const u = flipX ? 1 - pivotX : pivotX;
    const v = flipY ? 1 - pivotY : pivotY;
    x += pivotX * width;
    y += pivotY * height;
    let left = a * x + c * y + e - topX * u - sideX * v;
    let top = b * x + d * y + f - topY * u - sideY * v;

    const reach = Math.abs(topX) + Math.abs(topY) + Math.abs(sideX) + Math.abs(sideY);
    const isInColumns = left - reach < seen.right && left + reach > seen.left;
    if (!(isInColumns && top - reach < seen.bottom && top + reach > seen.top)) continue;
    // The renderer has its own rules for what is turned by whole quarters, or thinner than a pixel.
    if (topY || sideX) {
      if (Math.abs(topX * topY) < reach * reach * 1e-5) break;
    } else {
      topX = snap(left + topX) - (left = snap(left));
      sideY = snap(top + sideY) - (top = snap(top));
    }
    if (topX * sideY === topY * sideX) break;

    const shade = surface.shadeOf(sprite.tint ?? state.tint);
    const slot = batch.slotOf(frame.image);
    const blendMode = sprite.blendMode ?? state.blendMode;
    if (!(shade && batch.slots[slot] && blendMode === batch.blendMode)) break;
    const at = batch.addLook(slot, surface.smoothing, frame.source, shade);
    floats[at] = topX;
    floats[at + 1] = topY;
    floats[at + 2] = sideX;
    floats[at + 3] = sideY;
    floats[at + 4] = left;
    floats[at + 5] = top;
    floats[at + 6] = state.alpha * (box.alpha < 1 ? box.alpha : 1);
    walk.drawCount++;
    room--;
  }
  return i;
}

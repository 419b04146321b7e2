// This file is bent for speed, and `bench/browser/webgl-sprites.js` shows what it earns. Most
// entities of a crowded game are sprites with no children. For those, the renderer's state, its
// quad and its calls in between double the cost, so one loop does all of their work.

import { Sprite } from '../../core/graphics/index.js';
import { isWholeFrame, nestTint, type Walk } from '../../core/graphics/seams.js';
import type { Entity } from '../../core/index.js';
import { placementOf } from '../../core/seams.js';
import { snap } from '../../core/support/snap.js';
import { TURN } from '../../core/support/turn.js';
import type { GpuSurface } from './gpu-surface.js';
import { overhangs } from './pieces.js';

/** Radians between two entries of `SINES`, which has 4,096 for a whole turn. */
const NOTCH = TURN / 4096;
/** `Math.sin` and `Math.cos` for each sprite would take as long as all the rest. */
// eslint-disable-next-line no-restricted-properties -- This only draws.
const SINES = /* @__PURE__ */ new Float32Array(4096).map((_, i) => Math.sin(i * NOTCH));

/** True for an entity that shows a frame and nothing else. */
export function isSprite(entity: Entity): entity is Sprite {
  return entity.paint === Sprite.prototype.paint && entity.draw === Sprite.prototype.draw;
}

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
  const { matrix, alpha, blendMode, tint } = walk.state;
  const { a, b, c, d, e, f } = matrix;
  const { step, rewind } = walk.moment;
  const { left, top, right, bottom } = walk.seen;
  let i = first;
  for (let room = batch.roomOn(surface.output); room && i < entities.length; i++) {
    const sprite = entities[i]!;
    if (!isSprite(sprite)) break;
    const box = placementOf(sprite);
    if (!(box.alpha > 0) || walk.leavesOut?.(sprite)) continue;
    const { frame, flipX, flipY } = sprite;
    const { source, rotated } = frame;
    const isPlain = sprite.visible && !sprite.raised && !sprite.clip && !box.childList;
    if (!(isPlain && source.width && source.height) || sprite.effects.length) break;

    let { x, y, rotation } = box;
    if (box.step === step && box.slides) {
      x -= (x - box.lastX) * rewind;
      y -= (y - box.lastY) * rewind;
      const turned = rotation - box.lastRotation;
      // The renderer finds the shorter way round.
      if (Math.abs(turned) > 3) break;
      rotation -= turned * rewind;
    }
    // A flipped side starts from its other end.
    const { width, height, pivotX, pivotY } = box;
    let across = (flipX ? -width : width) * box.scaleX;
    let down = (flipY ? -height : height) * box.scaleY;
    // Where the pivot lies, from 0 to 1 of the pixels that the frame has.
    let u = flipX ? 1 - pivotX : pivotX;
    let v = flipY ? 1 - pivotY : pivotY;
    if (!isWholeFrame(frame)) {
      const scale = frame.scale ?? 1;
      const inkWidth = (rotated ? source.height : source.width) / scale;
      const inkHeight = (rotated ? source.width : source.height) / scale;
      u = (u * frame.width - frame.trimLeft) / inkWidth;
      v = (v * frame.height - frame.trimTop) / inkHeight;
      across *= inkWidth / frame.width;
      down *= inkHeight / frame.height;
    }
    x += pivotX * width;
    y += pivotY * height;

    // The top side, the left side and the corner between them, on the bitmap.
    let topX = a * across;
    let topY = 0;
    let sideX = 0;
    let sideY = d * down;
    let cornerX = a * x + e;
    let cornerY = d * y + f;
    if (rotation || b || c) {
      // From the notch before it, along the tangent. That is right to about a millionth.
      const notch = Math.floor(rotation / NOTCH);
      const rest = rotation - notch * NOTCH;
      const notchSine = SINES[notch & 4095]!;
      const notchCosine = SINES[(notch + 1024) & 4095]!;
      const sine = notchSine + notchCosine * rest;
      const cosine = notchCosine - notchSine * rest;
      topX = (a * cosine + c * sine) * across;
      topY = (b * cosine + d * sine) * across;
      sideX = (c * cosine - a * sine) * down;
      sideY = (d * cosine - b * sine) * down;
      cornerX += c * y - topX * u - sideX * v;
      cornerY += b * x - topY * u - sideY * v;
      // The renderer has its own rules for what is turned by about whole quarters.
      if (Math.abs(topX * topY) < (topX * topX + topY * topY) * 1e-5) break;
    } else {
      cornerX -= topX * u;
      cornerY -= sideY * v;
      topX = snap(cornerX + topX) - snap(cornerX);
      sideY = snap(cornerY + sideY) - snap(cornerY);
      cornerX = snap(cornerX);
      cornerY = snap(cornerY);
    }
    if (!(cornerX < right && cornerX > left && cornerY < bottom && cornerY > top)) {
      const reach = Math.abs(topX) + Math.abs(topY) + Math.abs(sideX) + Math.abs(sideY);
      const isInColumns = cornerX - reach < right && cornerX + reach > left;
      if (!(isInColumns && cornerY - reach < bottom && cornerY + reach > top)) continue;
    }
    // And for what is thinner than a pixel.
    if (topX * sideY === topY * sideX) break;

    const shade = surface.shadeOf(nestTint(sprite.tint, tint));
    const slot = batch.slotOf(frame.image);
    const texture = batch.slots[slot];
    if (!texture || overhangs(source, texture)) break;
    if (!(shade && (sprite.blendMode ?? blendMode) === batch.blendMode)) break;
    const at = batch.addLook(slot, surface.smoothing, source, shade);
    // The rows of a frame that is stored turned run up the quad's left side.
    floats[at] = rotated ? -sideX : topX;
    floats[at + 1] = rotated ? -sideY : topY;
    floats[at + 2] = rotated ? topX : sideX;
    floats[at + 3] = rotated ? topY : sideY;
    floats[at + 4] = rotated ? cornerX + sideX : cornerX;
    floats[at + 5] = rotated ? cornerY + sideY : cornerY;
    floats[at + 6] = alpha * (box.alpha < 1 ? box.alpha : 1);
    walk.drawCount++;
    room--;
  }
  return i;
}

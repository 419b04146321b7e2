// This file is bent for speed, and `bench/browser/webgl-sprites.js` shows what it earns. Most
// entities of a crowded game are sprites with no children. For those, the renderer's state, its
// quad and its calls in between cost more than the drawing, so this does their work in one go.

import { Entity, type Matrix } from '../core/index.js';
import { isWholeFrame, momentOf, placementOf, seenOf } from '../core/seams.js';
import { Sprite, type Renderer } from '../graphics/index.js';
import { snap } from '../support/snap.js';
import { TURN } from '../support/turn.js';

/** The methods as they are in a sprite that does nothing of its own. */
const PLAIN = /* @__PURE__ */ (() => ({
  paint: Sprite.prototype.paint,
  draw: Entity.prototype.draw,
}))();

/** True for a sprite that is one whole frame, and nothing else. */
export function isPlainSprite(entity: Entity): entity is Sprite {
  if (entity.paint !== PLAIN.paint || entity.draw !== PLAIN.draw) return false;
  return isWholeFrame((entity as Sprite).frame) && !entity.clip && !placementOf(entity).childList;
}

/**
 * Sets `patch` to the map from the unit square to the sprite, as `placeBox` and the renderer would.
 * False leaves it to them: it is out of view, thinner than a pixel, or turned by about whole quarters.
 */
export function placeSprite(patch: Matrix, sprite: Sprite, renderer: Renderer): boolean {
  const box = placementOf(sprite);
  const moment = momentOf(renderer);
  const { a, b, c, d, e, f } = renderer.state.matrix;
  let { x, y, rotation } = box;
  if (box.step === moment.step) {
    x -= (x - box.lastX) * moment.rewind;
    y -= (y - box.lastY) * moment.rewind;
    const turned = rotation - box.lastRotation;
    if (turned) rotation -= (turned - Math.round(turned / TURN) * TURN) * moment.rewind;
  }
  let cosine = 1;
  let sine = 0;
  if (rotation) {
    // `Math.sin` and `Math.cos` would take as long as all the rest. This is the sine's series for a
    // quarter of the angle, which is then doubled twice. It is right to a millionth.
    const angle = (rotation - Math.round(rotation / TURN) * TURN) / 4;
    const square = angle * angle;
    sine = angle * (1 - square * (1 / 6 - square * (1 / 120 - square / 5040)));
    cosine = 1 - 2 * sine * sine;
    sine *= 2 * Math.sqrt(1 - sine * sine);
    sine *= 2 * cosine;
    cosine = 2 * cosine * cosine - 1;
  }

  // The top side and the left side. A flipped one starts from its other end.
  const { width, height, pivotX, pivotY } = box;
  const { flipX, flipY } = sprite;
  const across = (flipX ? -width : width) * box.scaleX;
  const down = (flipY ? -height : height) * box.scaleY;
  let topX = (a * cosine + c * sine) * across;
  const topY = (b * cosine + d * sine) * across;
  const sideX = (c * cosine - a * sine) * down;
  let sideY = (d * cosine - b * sine) * down;
  const u = flipX ? 1 - pivotX : pivotX;
  const v = flipY ? 1 - pivotY : pivotY;
  x += pivotX * width;
  y += pivotY * height;
  let left = a * x + c * y + e - topX * u - sideX * v;
  let top = b * x + d * y + f - topY * u - sideY * v;

  const seen = seenOf(renderer);
  const reach = Math.abs(topX) + Math.abs(topY) + Math.abs(sideX) + Math.abs(sideY);
  const isInColumns = left - reach < seen.right && left + reach > seen.left;
  if (!(isInColumns && top - reach < seen.bottom && top + reach > seen.top)) return false;
  if (topY || sideX) {
    if (Math.abs(topX * topY) < reach * reach * 1e-5) return false;
  } else {
    topX = snap(left + topX) - (left = snap(left));
    sideY = snap(top + sideY) - (top = snap(top));
  }
  patch.a = topX;
  patch.b = topY;
  patch.c = sideX;
  patch.d = sideY;
  patch.e = left;
  patch.f = top;
  return topX * sideY !== topY * sideX;
}

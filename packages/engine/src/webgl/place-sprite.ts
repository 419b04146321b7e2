// This file is bent for speed, and `bench/browser/webgl-sprites.js` shows what it earns. Most
// entities of a crowded game are sprites with no children. For those, the renderer's state, its
// quad and its calls in between cost more than the drawing, so this does their work in one go.

import { Entity, type Matrix } from '../core/index.js';
import { isWholeFrame, placeSeen, placementOf } from '../core/seams.js';
import { Sprite, type Renderer } from '../graphics/index.js';
import { snap } from '../support/snap.js';
import { flipX, flipY } from './patch.js';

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
 * Sets `patch` to the map from the unit square to the sprite, as the renderer would place it. False
 * leaves it to the renderer: it is out of view, thinner than a pixel, or turned by whole quarters.
 */
export function placeSprite(patch: Matrix, sprite: Sprite, renderer: Renderer): boolean {
  const { width, height } = placementOf(sprite);
  const seen = placeSeen(patch, sprite, renderer);
  let { e, f } = patch;
  let a = patch.a * width;
  const b = patch.b * width;
  const c = patch.c * height;
  let d = patch.d * height;
  // Twice the middle's distance from an edge, against the whole size.
  const spanX = Math.abs(a) + Math.abs(c);
  const spanY = Math.abs(b) + Math.abs(d);
  const x = e * 2 + a + c;
  const y = f * 2 + b + d;
  const isInColumns = x - spanX < seen.right * 2 && x + spanX > seen.left * 2;
  if (!(isInColumns && y - spanY < seen.bottom * 2 && y + spanY > seen.top * 2)) return false;
  if (b || c) {
    if (Math.abs(patch.a * patch.b) < 1e-9) return false;
  } else {
    a = snap(e + a) - snap(e);
    d = snap(f + d) - snap(f);
    e = snap(e);
    f = snap(f);
  }
  patch.a = a;
  patch.b = b;
  patch.c = c;
  patch.d = d;
  patch.e = e;
  patch.f = f;
  if (sprite.flipX) flipX(patch);
  if (sprite.flipY) flipY(patch);
  return a * d !== b * c;
}

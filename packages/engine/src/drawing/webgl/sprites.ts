// Most entities of a crowded game are sprites with no children. This loop places them as the renderer
// does, and spares each the calls in between. `bench/browser/webgl-sprites.js` shows what it earns.

import { Sprite, type Renderer } from '../../core/graphics/index.js';
import { DrawState, inkOf, isWholeFrame, nestTint, placeQuad } from '../../core/graphics/seams.js';
import { Matrix, type Entity } from '../../core/index.js';
import { placeBox, placementOf } from '../../core/seams.js';
import { featuresOf } from './features.js';
import type { GpuSurface } from './gpu-surface.js';
import { overhangs } from './pieces.js';
import { turnBack } from './quads.js';

/** Working space for one call. */
const quad = /* @__PURE__ */ new Matrix();

/**
 * Adds the entities from `first` on to the batch. It stops at one that is more than a plain sprite
 * or cannot join the batch, and returns that one's index.
 */
export function addSprites(
  surface: GpuSurface,
  entities: readonly Entity[],
  first: number,
  renderer: Renderer,
): number {
  const { batch } = surface.gpu;
  const { floats } = batch;
  const { state: parent, box, moment } = renderer;
  const state = (renderer.state = parent.next ??= new DrawState());
  let i = first;
  for (const end = Math.min(entities.length, i + batch.roomOn(surface.output)); i < end; i++) {
    const sprite = entities[i] as Sprite;
    if (sprite.paint !== Sprite.prototype.paint || sprite.draw !== Sprite.prototype.draw) break;
    const placement = placementOf(sprite);
    if (!(placement.alpha > 0) || renderer.leavesOut?.(sprite)) continue;
    if (
      !sprite.visible ||
      sprite.raised ||
      sprite.clip ||
      placement.childList ||
      sprite.effects.length
    )
      break;

    const { frame, flipX, flipY } = sprite;
    placeBox(state.matrix, parent.matrix, placement, moment);
    box.width = placement.width;
    box.height = placement.height;
    const ink = flipX || flipY || !isWholeFrame(frame) ? inkOf(frame, box, flipX, flipY) : box;
    if (!placeQuad(quad, renderer, ink)) continue;

    const { source } = frame;
    const shade = surface.shadeOf(nestTint(sprite.tint, parent.tint));
    const slot = batch.slotOf(frame.image);
    const texture = batch.slots[slot];
    const isAlike = shade && texture && (sprite.blendMode ?? parent.blendMode) === batch.blendMode;
    if (!(isAlike && source.width && source.height) || overhangs(source, texture)) break;
    if (frame.rotated) turnBack(quad);
    const { a, b, c, d, e, f } = quad;
    if (b || c || a !== source.width || d !== source.height)
      batch.features |= featuresOf(quad, texture, source);
    const at = batch.addLook(slot, source, shade);
    floats[at] = a;
    floats[at + 1] = b;
    floats[at + 2] = c;
    floats[at + 3] = d;
    floats[at + 4] = e;
    floats[at + 5] = f;
    floats[at + 6] = placement.alpha < 1 ? parent.alpha * placement.alpha : parent.alpha;
    renderer.drawCount++;
  }
  renderer.state = parent;
  return i;
}

// Most entities of a crowded game are sprites with no children. This loop places them by the
// renderer's own functions, and spares each the calls and the looking up in between. It compares
// strictly, which V8 does quicker than a test for truth. `bench/browser/webgl-sprites.js` times it.
// Placing them right here would save a tenth more, but would write it twice and add 500 bytes.

import { Sprite, type Renderer, type Tint } from '../../core/graphics/index.js';
import { fitQuad, nestTint, plainFrameOf } from '../../core/graphics/seams.js';
import { Matrix, type Entity } from '../../core/index.js';
import { placeBox, placementOf } from '../../core/seams.js';
import type { Shade } from '../tint/seams.js';
import type { Batch } from './batch.js';
import { FEATURES, featuresOf } from './features.js';
import type { GpuSurface } from './gpu-surface.js';
import type { Look } from './looks.js';
import { overhangs } from './pieces.js';
import { IS_SMOOTH, WORDS, writeLook } from './quad-words.js';
import { turnBack } from './quads.js';
import { READ_AHEAD, readAhead } from './read-ahead.js';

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
  const { floats, integers, looks } = batch;
  const { state: parent, moment, seen } = renderer;
  const { paint, draw } = Sprite.prototype;
  const ownBlendMode = parent.blendMode === batch.blendMode ? null : batch.blendMode;
  let count = batch.count;
  let features = 0;
  // The tint of the sprite before, which the next one mostly shares.
  let lastTint: Tint | null | undefined;
  let shade: Shade | undefined;

  let i = first;
  for (const end = Math.min(entities.length, i + batch.roomOn(surface.output)); i < end; i++) {
    if (i % READ_AHEAD === READ_AHEAD - 1) readAhead(entities, i);
    const sprite = entities[i] as Sprite;
    if (sprite.paint !== paint || sprite.draw !== draw) break;
    const placement = placementOf(sprite);
    if (!(placement.alpha > 0) || renderer.leavesOut?.(sprite)) continue;
    if (sprite.visible !== true || sprite.raised !== false || sprite.clip !== false) break;
    const frame = plainFrameOf(sprite);
    if (frame === undefined || placement.childList !== undefined) break;

    const look = looks.get(frame, (sprite.flipX ? 1 : 0) + (sprite.flipY ? 2 : 0));
    if (!fitQuad(placeBox(quad, parent.matrix, placement, moment, look), seen)) continue;
    if (look.texture === undefined && !findTexture(look, batch)) break;
    if (sprite.blendMode !== ownBlendMode) break;
    if (sprite.tint !== lastTint) {
      lastTint = sprite.tint;
      shade = surface.shadeOf(nestTint(lastTint, parent.tint));
      if (shade === undefined) break;
      if (shade.gain > 1 || shade.cover !== 0) features |= FEATURES.COVERS;
    }
    if (look.isTurned === true) turnBack(quad);
    const { a, b, c, d, e, f } = quad;
    const { texture, slot, source } = look;
    if (b !== 0 || c !== 0 || a !== source.width || d !== source.height)
      features |= featuresOf(quad, texture, source);
    const at = count++ * WORDS;
    writeLook(floats, integers, at, slot, source, shade!);
    floats[at] = a;
    floats[at + 1] = b;
    floats[at + 2] = c;
    floats[at + 3] = d;
    floats[at + 4] = e;
    floats[at + 5] = f;
    floats[at + 6] = placement.alpha < 1 ? parent.alpha * placement.alpha : parent.alpha;
  }
  renderer.drawCount += count - batch.count;
  batch.count = count;
  batch.features |= features;
  return i;
}

/** False unless the batch has a texture with all of the look's frame. */
function findTexture(look: Look, batch: Batch): boolean {
  const { image, source } = look.frame!;
  const slot = batch.slotOf(image);
  const texture = batch.slots[slot];
  if (!(texture && source.width && source.height) || overhangs(source, texture)) return false;
  look.texture = texture;
  look.slot = texture.isSmooth ? slot + IS_SMOOTH : slot;
  return true;
}

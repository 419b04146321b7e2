// A slanted edge is smoothed, so where two pieces meet each covers only part of a pixel, and what
// lies behind shows through. Upright pieces meet on whole pixels. So pieces that are turned together
// are laid side by side offscreen first, and then turned as one picture.

import type { Rect } from '../../core/geometry/index.js';
import type { Renderer } from '../../core/graphics/index.js';
import { DrawState } from '../../core/graphics/seams.js';
import { Matrix, type Entity } from '../../core/index.js';
import { seenArea } from './pass.js';
import { coarseSide, targetsOf } from './target-pool.js';

/** In pixels. It leaves room for smoothed edges. */
const MARGIN = 2;
/** Pieces that need a larger picture than this, or than the GPU allows, are drawn as they are. */
const MAX_SIDE = 8192;

/** Working space for one call. */
const inverse = /* @__PURE__ */ new Matrix();
const area: Rect = { x: 0, y: 0, width: 0, height: 0 };

/** Calls `paint` on `owner`, to draw pieces that touch: all that is in view, or only within `box`. */
export function paintUpright<T extends Pick<Entity, 'engine'>>(
  renderer: Renderer,
  paint: (this: T, renderer: Renderer) => void,
  owner: T,
  box?: Readonly<Rect>,
): void {
  const { state } = renderer;
  const { a, b, c, d, e, f } = state.matrix;
  // The renderer itself rounds the edges of what is turned by whole quarters.
  const isSlanted = Math.abs(a * b) + Math.abs(c * d) >= 1e-9;
  if (!isSlanted || !globalThis.OffscreenCanvas) return paint.call(owner, renderer);

  // Rounded, or each new angle would seem a new scale to whatever keeps its picture.
  const scaleX = Math.fround(Math.sqrt(a * a + b * b));
  const scaleY = Math.fround(Math.sqrt(c * c + d * d));
  inverse.invert(state.matrix).bounds(seenArea(renderer, area), area);
  if (box) cutTo(box);
  if (!(area.width > 0 && area.height > 0)) return;
  // It starts on a whole pixel of the upright picture, so the pieces hold still as the view moves.
  const left = Math.floor(area.x * scaleX) - MARGIN;
  const top = Math.floor(area.y * scaleY) - MARGIN;
  const width = (area.width = coarseSide(area.width * scaleX + MARGIN * 3));
  const height = (area.height = coarseSide(area.height * scaleY + MARGIN * 3));
  if (Math.max(width, height) > Math.min(MAX_SIDE, renderer.surface.maxSide ?? MAX_SIDE))
    return paint.call(owner, renderer);

  const pool = targetsOf(renderer, owner.engine);
  const target = pool.borrow(renderer, area);
  try {
    const offscreen = target.begin();
    const upright = offscreen.state;
    upright.alpha = state.alpha;
    upright.tint = state.tint;
    upright.matrix.a = scaleX;
    upright.matrix.d = scaleY;
    upright.matrix.e = -left;
    upright.matrix.f = -top;
    offscreen.box.width = renderer.box.width;
    offscreen.box.height = renderer.box.height;
    paint.call(owner, offscreen);
    renderer.drawCount += offscreen.drawCount;

    const turned = (renderer.state = renderer.pictures.get(paintUpright, createState));
    turned.blendMode = state.blendMode;
    turned.matrix.a = a / scaleX;
    turned.matrix.b = b / scaleX;
    turned.matrix.c = c / scaleY;
    turned.matrix.d = d / scaleY;
    turned.matrix.e = e;
    turned.matrix.f = f;
    area.x = left;
    area.y = top;
    area.width = width;
    area.height = height;
    if (offscreen.drawCount) renderer.drawFrame(target.peek(area), area);
  } finally {
    renderer.state = state;
    pool.giveBack(target);
  }
}

function createState(): DrawState {
  return new DrawState();
}

function cutTo({ x, y, width, height }: Readonly<Rect>): void {
  const right = Math.min(area.x + area.width, x + width);
  const bottom = Math.min(area.y + area.height, y + height);
  area.x = Math.max(area.x, x);
  area.y = Math.max(area.y, y);
  area.width = right - area.x;
  area.height = bottom - area.y;
}

import type { Rect } from '../../core/geometry/index.js';
import type { Renderer } from '../../core/graphics/index.js';
import { DrawState } from '../../core/graphics/seams.js';
import type { Entity } from '../../core/index.js';
import { coarseSide, targetsOf } from './target-pool.js';

/**
 * Calls `paint` on `owner`, to draw pieces that overlap within `box`. While they are translucent or
 * blended they are put together offscreen first, so that none shows through another.
 */
export function paintAsOne<T extends Entity>(
  renderer: Renderer,
  box: Readonly<Rect>,
  paint: (this: T, renderer: Renderer) => void,
  owner: T,
): void {
  const { state, size } = renderer;
  const { alpha, blendMode, matrix, tint } = state;
  // A test's stand-in for a canvas has nothing offscreen.
  if ((alpha >= 1 && blendMode === 'source-over') || !globalThis.OffscreenCanvas)
    return paint.call(owner, renderer);

  // A pixel more on each side leaves room for smoothed edges.
  const area = matrix.bounds(box, { ...box });
  area.x = Math.max(0, Math.floor(area.x) - 1);
  area.y = Math.max(0, Math.floor(area.y) - 1);
  area.width = coarseSide(Math.min(area.width + 3, size.width));
  area.height = coarseSide(Math.min(area.height + 3, size.height));
  const pool = targetsOf(renderer, owner.engine);
  const target = pool.borrow(renderer, area);
  try {
    const offscreen = target.begin();
    Object.assign(offscreen.state.matrix, matrix, { e: matrix.e - area.x, f: matrix.f - area.y });
    offscreen.state.tint = tint;
    paint.call(owner, offscreen);
    renderer.state = Object.assign(new DrawState(), { alpha, blendMode });
    renderer.drawFrame(target.peek(area), area);
  } finally {
    renderer.state = state;
    pool.giveBack(target);
  }
}

import type { Rect, Size } from '../../core/geometry/index.js';
import { createFrame, type Renderer } from '../../core/graphics/index.js';
import { rendererOnCanvas } from './target.js';
import { DrawState, type Target } from '../../core/graphics/seams.js';

/** A target that is shown whole as soon as it is drawn, and is kept until the context is lost. */
type Reusable = Pick<Target, 'begin' | 'peek'>;

/**
 * Calls `paint` on `owner`, to draw pieces that overlap within `box`. While they are translucent or
 * blended they are put together offscreen first, so that none shows through another.
 */
export function paintAsOne<T>(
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
  area.width = roundUp(Math.min(area.width + 3, size.width));
  area.height = roundUp(Math.min(area.height + 3, size.height));
  const targets = renderer.pictures.get(paintAsOne, (): Record<string, Reusable> => ({}));
  const target = (targets[`${area.width} ${area.height}`] ??= createReusable(renderer, area));

  const offscreen = target.begin();
  Object.assign(offscreen.state.matrix, matrix, { e: matrix.e - area.x, f: matrix.f - area.y });
  offscreen.state.tint = tint;
  paint.call(owner, offscreen);
  renderer.state = Object.assign(new DrawState(), { alpha, blendMode });
  renderer.drawFrame(target.peek(area), area);
  renderer.state = state;
}

/** Not `createTarget`, so that a game with only text and shapes does not ship `CanvasTarget`. */
function createReusable(renderer: Renderer, size: Readonly<Size>): Reusable {
  if (renderer.surface.createTarget) return renderer.surface.createTarget(renderer, size);
  const canvas = new OffscreenCanvas(size.width, size.height);
  const frame = createFrame(canvas);
  return { begin: rendererOnCanvas(renderer, canvas), peek: () => frame };
}

/** To a power of two, so that a few targets serve every size. */
function roundUp(length: number): number {
  return 1 << (32 - Math.clz32(length | 15));
}

import type { Renderer } from '../../core/graphics/index.js';

/**
 * As `renderer.context()`, for the engine's own paths and text. It may be used only to trace, to
 * set a CSS color, `lineWidth`, `lineJoin` and `direction`, and to fill or stroke a path. That
 * lets a surface keep the pixels of what it has drawn before. Only `cssFace` draws text with it.
 */
export function plainContext(renderer: Renderer): CanvasRenderingContext2D {
  const { surface } = renderer;
  const ctx = (surface.plainContext ?? surface.context).call(surface, renderer.state);
  renderer.drawCount++;
  // A context ignores a bad color, and would keep that of the entity before.
  ctx.fillStyle = ctx.strokeStyle = '#000';
  return ctx;
}

import { Matrix } from '../../core/index.js';
import type { Rect } from '../../core/geometry/index.js';
import { viewArea } from './per-view.js';
import type { Renderer } from '../../core/graphics/index.js';

/** Working space for one call. */
const inverse = /* @__PURE__ */ new Matrix();

/**
 * For `Entity.paint`: sets `out` to the upright rectangle of local space that covers the canvas, or
 * the viewport that is being drawn.
 */
export function visibleArea(renderer: Renderer, out: Rect): Rect {
  return inverse.invert(renderer.state.matrix).bounds(viewArea(renderer, out), out);
}

import { Matrix } from '../../core/index.js';
import type { Rect } from '../../core/geometry/index.js';
import { seenArea } from './pass.js';
import { unite } from './rects.js';
import { viewArea } from './per-view.js';
import type { Renderer } from '../../core/graphics/index.js';

/** Working space for one call. */
const inverse = /* @__PURE__ */ new Matrix();
const seen: Rect = { x: 0, y: 0, width: 0, height: 0 };

/**
 * For `Entity.paint`: sets `out` to the upright rectangle of local space that covers the canvas, or
 * the viewport that is being drawn.
 */
export function visibleArea(renderer: Renderer, out: Rect): Rect {
  // More than the view is drawn for an effect that reaches into it.
  unite(viewArea(renderer, out), seenArea(renderer, seen));
  return inverse.invert(renderer.state.matrix).bounds(out, out);
}

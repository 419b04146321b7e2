import type { Entity, Resource } from '../../../core/index.js';
import { engineResource, placementOf } from '../../../core/seams.js';
import { drawOnGpu, plainContext } from '../../../drawing/shapes/seams.js';
import type { Renderer, Tint } from '../../../core/graphics/index.js';
import { createTint } from '../../../drawing/tint/index.js';
import { ColorTransition } from '../components.js';
import { visualState, type VisualState } from '../feedback.js';
import { isEnabled } from '../tree.js';
import { themeOf, type Widget } from './widget.js';

const DISABLED_ALPHA = 0.6;
/** Working space for one call. */
const bar = { x: 0, y: 0, width: 0, height: 0, fill: '', stroke: null, lineWidth: 0 };

const StateTints: Resource<Record<VisualState, Tint | null>> = /* @__PURE__ */ engineResource(
  'StateTints',
  () => ({
    normal: null,
    hovered: createTint({ brightness: 1.15 }),
    pressed: createTint({ brightness: 0.75 }),
    disabled: createTint({ brightness: 0.5 }),
  }),
);

/** The default tint, for the rest of this entity's painting and its children's. */
export function tintByState(renderer: Renderer, entity: Entity): void {
  const look = visualState(entity);
  const tint = entity.engine?.resource(StateTints)[look];
  if (!tint || entity.has(ColorTransition)) return;
  const { state } = renderer;
  const own = state.tint;
  if (look === 'disabled') state.alpha *= DISABLED_ALPHA;
  state.tint = own
    ? {
        color: (color) => tint.color(own.color(color)),
        frame: (frame) => tint.frame(own.frame(frame, renderer), renderer),
        over: own.over,
      }
    : tint;
}

export function fadeIfDisabled(renderer: Renderer, entity: Entity): void {
  if (!isEnabled(entity)) renderer.state.alpha *= DISABLED_ALPHA * 0.75;
}

/** Starts a path of a rounded box, for `fill` and `stroke`. */
export function traceBox(
  renderer: Renderer,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
): CanvasRenderingContext2D {
  const ctx = plainContext(renderer);
  ctx.beginPath();
  ctx.roundRect(x, y, Math.max(0, width), Math.max(0, height), radius);
  return ctx;
}

/** Fills a rounded box that moves or grows. On WebGL a path would be an upload for each change. */
export function fillBar(
  renderer: Renderer,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
  color: string,
): void {
  bar.x = x;
  bar.y = y;
  bar.width = width;
  bar.height = height;
  bar.fill = color;
  if (!drawOnGpu(bar, radius, renderer, bar))
    fill(renderer, traceBox(renderer, x, y, width, height, radius), color);
}

export function fill(renderer: Renderer, ctx: CanvasRenderingContext2D, color: string): void {
  ctx.fillStyle = renderer.color(color);
  ctx.fill();
}

export function stroke(renderer: Renderer, ctx: CanvasRenderingContext2D, color: string): void {
  ctx.strokeStyle = renderer.color(color);
  ctx.lineWidth = 2;
  ctx.lineJoin = 'round';
  ctx.stroke();
}

/** The sunken box of a text field or a dropdown, over the whole widget. */
export function paintField(renderer: Renderer, widget: Widget, color?: string): void {
  const { width, height } = placementOf(widget);
  const theme = themeOf(widget);
  const ctx = traceBox(renderer, 1, 1, width - 2, height - 2, theme.cornerRadius);
  fill(renderer, ctx, color ?? theme.fieldColor);
  stroke(renderer, ctx, theme.borderColor);
}

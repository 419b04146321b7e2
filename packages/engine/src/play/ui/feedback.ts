// How the plugin shows the state of any entity, widget or not.

import type { Entity } from '../../core/index.js';
import { Text } from '../../text/index.js';
import type { Shape } from '../../drawing/shapes/seams.js';
import type { Tint } from '../../core/graphics/index.js';
import { createTint } from '../../drawing/tint/index.js';
import { ColorTransition, UIInteraction } from './components.js';
import type { Focus } from './interaction/focus.js';
import type { Theme } from './theme.js';
import { enclosing, isEnabled, spaceOf } from './tree.js';

/** A game that animates its colors would otherwise keep a tint for each. */
const MAX_TINTS = 256;

export type VisualState = 'normal' | 'hovered' | 'pressed' | 'disabled';

export function visualState(entity: Entity): VisualState {
  const state = entity.get(UIInteraction);
  if (!isEnabled(entity)) return 'disabled';
  return state?.pressed ? 'pressed' : state?.hovered ? 'hovered' : 'normal';
}

/** The color that the entity's `ColorTransition` now asks for, if it has one. */
export function transitionColor(entity: Entity): string | undefined {
  return entity.get(ColorTransition)?.[`${visualState(entity)}Color`];
}

/** Fills a shape with the color, writes a text in it, and multiplies anything else by it. */
export function recolor(entity: Entity, color: string, tints: Map<string, Tint>): void {
  if ('fill' in entity) (entity as Shape).fill = color;
  else if (entity instanceof Text) entity.color = color;
  else {
    if (!tints.has(color)) {
      if (tints.size >= MAX_TINTS) tints.clear();
      tints.set(color, createTint({ color }));
    }
    entity.tint = tints.get(color)!;
  }
}

export function hasFocusRing(focus: Focus): boolean {
  const entity = focus.current;
  return !!entity && focus.isDrawn && entity !== focus.modal && !focus.isCovered;
}

/** `ctx` is in view coordinates. The ring is as thick whatever the entity's scale. */
export function drawFocusRing(
  ctx: CanvasRenderingContext2D,
  focus: Focus,
  theme: Theme,
  color: string,
): void {
  if (hasFocusRing(focus)) strokeRing(ctx, focus.current!, theme, color);
}

function strokeRing(
  ctx: CanvasRenderingContext2D,
  entity: Entity,
  theme: Theme,
  color: string,
): void {
  const view = ctx.getTransform();
  const trace = (box: Entity, margin: number, radius: number): void => {
    const { a, b, c, d, e, f } = spaceOf(box);
    ctx.transform(a, b, c, d, e, f);
    ctx.beginPath();
    ctx.roundRect(-margin, -margin, box.width + margin * 2, box.height + margin * 2, radius);
    ctx.setTransform(view);
  };
  ctx.save();
  for (const ancestor of enclosing(entity).slice(1)) {
    if (!ancestor.clip) continue;
    trace(ancestor, 3, 0);
    ctx.clip();
  }
  trace(entity, 2, theme.cornerRadius && theme.cornerRadius + 2);
  // A dark edge keeps it clear on any background.
  ctx.strokeStyle = theme.fieldColor;
  ctx.lineWidth = 4;
  ctx.stroke();
  ctx.strokeStyle = color;
  ctx.lineWidth = 2;
  ctx.stroke();
  ctx.restore();
}

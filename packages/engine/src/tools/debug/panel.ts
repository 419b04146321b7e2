// What the overlay draws on the canvas: boxes, and a panel of figures.

import type { Engine, Entity } from '../../core/index.js';
import { eachEntity, installed, pointInWorld, rendererOf } from '../../core/seams.js';
import type { Point } from '../../core/geometry/index.js';
import { Sessions } from '../../play/online/seams.js';
import { UIPlugin } from '../../play/ui/index.js';
import { DRAW_COLOR, UPDATE_COLOR, type FrameTimes } from './frame-times.js';
import { entitiesInView, entityAt, outline, outlineColliders } from './outlines.js';

// In CSS pixels, so that the panel reads the same whatever the size of the view.
const WIDTH = 240;
const PADDING = 6;
const LINE_HEIGHT = 15;
const GRAPH_HEIGHT = 40;
const FONT = '12px monospace';

const TEXT_COLOR = '#ffffff';
const HIT_COLOR = '#76ff03';

export interface PanelState {
  times: FrameTimes;
  showsBoxes: boolean;
  /** In view coordinates. */
  pointer: Point | undefined;
  /** How far down the panel starts, in CSS pixels. */
  top: number;
}

export function drawPanel(ctx: CanvasRenderingContext2D, engine: Engine, state: PanelState): void {
  const { times, pointer } = state;
  const cssPixel = engine.width / (ctx.canvas.clientWidth || ctx.canvas.width);
  const pointedAt = pointer && entityAt(engine, pointer);
  const hit = pointer && installed(engine, UIPlugin)?.hitTest(pointer);
  ctx.lineWidth = cssPixel;
  if (state.showsBoxes) outline(ctx, entitiesInView(engine));
  ctx.lineWidth = cssPixel * 2;
  if (state.showsBoxes) outlineColliders(ctx, engine);
  if (pointedAt) outline(ctx, [pointedAt], TEXT_COLOR);
  if (hit) outline(ctx, [hit], HIT_COLOR);

  let entities = 0;
  eachEntity(engine, () => entities++);
  const lines: [text: string, color: string][] = [
    [`update ${times.update.toFixed(2)} ms`, UPDATE_COLOR],
    [`draw   ${times.draw.toFixed(2)} ms`, DRAW_COLOR],
    // One of the draws is the overlay's own.
    [`entities ${entities}, draws ${rendererOf(engine)!.drawCount - 1}`, TEXT_COLOR],
    [`step ${engine.time.step}`, TEXT_COLOR],
  ];
  const match = installed(engine, Sessions)?.current;
  if (match) {
    const { roundTrip, rollbacks, step, confirmedStep, isConnected } = match;
    const trip = isConnected ? `${Math.round(roundTrip * 1000)} ms` : 'none';
    lines.push([`round trip ${trip}, rollbacks ${rollbacks}`, TEXT_COLOR]);
    lines.push([`match step ${step}, guessed ${step - confirmedStep}`, TEXT_COLOR]);
  }
  if (pointer) lines.push([`pointer ${describePoint(pointInWorld(engine, pointer))}`, TEXT_COLOR]);
  if (pointedAt) lines.push([`${nameOf(pointedAt)} at ${describePoint(pointedAt)}`, TEXT_COLOR]);
  if (hit) lines.push([`UI hit: ${nameOf(hit)}`, HIT_COLOR]);

  ctx.scale(cssPixel, cssPixel);
  ctx.translate(0, state.top);
  ctx.fillStyle = '#000000cc';
  ctx.fillRect(0, 0, WIDTH + PADDING * 2, GRAPH_HEIGHT + lines.length * LINE_HEIGHT + PADDING * 3);
  const graph = { x: PADDING, y: PADDING, width: WIDTH, height: GRAPH_HEIGHT };
  times.paint(ctx, graph, engine.stepLength * 1000);
  ctx.font = FONT;
  ctx.textAlign = 'left';
  ctx.textBaseline = 'top';
  lines.forEach(([text, color], row) => {
    ctx.fillStyle = color;
    ctx.fillText(text, PADDING, GRAPH_HEIGHT + PADDING * 2 + row * LINE_HEIGHT, WIDTH);
  });
}

/** One with no name is told by its class and its nearest ancestor that has one. */
function nameOf(entity: Entity): string {
  let named: Entity | null = entity;
  while (named && !named.name) named = named.parent;
  if (named === entity) return entity.name;
  return entity.constructor.name + (named ? ` in ${named.name}` : '');
}

function describePoint({ x, y }: Point): string {
  return `${+x.toFixed(1)}, ${+y.toFixed(1)}`;
}

// Draws boxes over the game, in view coordinates.

import { eachEdge, type ColliderEdge } from '../../world/collision/seams.js';
import { Matrix, toView, type Engine, type Entity } from '../../core/index.js';
import { entitiesUnder } from '../../drawing/views/seams.js';
import { worldToViewMatrix } from '../../core/seams.js';
import { hitTestRectangle, type Point } from '../../core/geometry/index.js';
import { collisionWorldsOf } from './colliders.js';

const BOX_COLOR = '#00e5ff';
const SOLID_COLOR = '#ff3d71';
const ONE_WAY_COLOR = '#ffea00';
const TRIGGER_COLOR = '#b388ff';

/** The entities that are seen and have a box in view, from back to front. */
export function entitiesInView(engine: Engine): Entity[] {
  const view = { x: 0, y: 0, width: engine.width, height: engine.height };
  const found: Entity[] = [];
  const raised: Entity[] = [];
  const bounds = { ...view };
  const matrix = new Matrix();
  const visit = (entity: Entity): void => {
    if (!entity.visible) return;
    worldToViewMatrix(entity, matrix).bounds(entity.worldBounds(bounds), bounds);
    if (hitTestRectangle(bounds, view)) found.push(entity);
    for (const child of entity.drawOrder) {
      if (child.raised) raised.push(child);
      else visit(child);
    }
  };
  engine.world.roots.forEach(visit);
  for (const entity of raised) visit(entity);
  return found;
}

/** The frontmost entity at a point of the view. One in a HUD that fills the view comes last. */
export function entityAt(engine: Engine, point: Point): Entity | undefined {
  const hits = entitiesUnder(engine, point);
  // A HUD is often one unseen frame over the whole view.
  const isFrame = ({ inHud, width, height }: Entity): boolean =>
    inHud && width >= engine.width && height >= engine.height;
  return hits.find((entity) => !isFrame(entity)) ?? hits[0];
}

export function outline(
  ctx: CanvasRenderingContext2D,
  entities: readonly Entity[],
  color = BOX_COLOR,
): void {
  ctx.beginPath();
  for (const entity of entities) {
    for (let corner = 0; corner < 4; corner++) {
      const x = corner === 1 || corner === 2 ? entity.width : 0;
      const point = toView(entity, { x, y: corner > 1 ? entity.height : 0 });
      ctx[corner ? 'lineTo' : 'moveTo'](point.x, point.y);
    }
    ctx.closePath();
  }
  ctx.strokeStyle = color;
  ctx.stroke();
}

export function outlineColliders(ctx: CanvasRenderingContext2D, engine: Engine): void {
  const matrix = worldToViewMatrix(engine.stage, new Matrix());
  const area = { x: 0, y: 0, width: engine.width, height: engine.height };
  worldToViewMatrix(engine.stage, new Matrix()).invert().bounds(area, area);
  const trace = ({ x1, y1, x2, y2, first, trigger, oneWay }: Readonly<ColliderEdge>): void => {
    if (first) {
      ctx.stroke();
      ctx.beginPath();
      ctx.strokeStyle = trigger ? TRIGGER_COLOR : oneWay ? ONE_WAY_COLOR : SOLID_COLOR;
      const start = matrix.point({ x: x1, y: y1 });
      ctx.moveTo(start.x, start.y);
    }
    const end = matrix.point({ x: x2, y: y2 });
    ctx.lineTo(end.x, end.y);
  };
  ctx.beginPath();
  for (const world of collisionWorldsOf(engine)) eachEdge(world, area, trace);
  ctx.stroke();
}

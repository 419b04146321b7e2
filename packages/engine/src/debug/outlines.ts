// Draws boxes over the game, in view coordinates.

import type { Engine, Entity } from '../core/index.js';
import { cameraOf, fromView, toView } from '../core/seams.js';
import { hitTestRectangle, isPointInRectangle, type Point } from '../geometry/index.js';
import { Colliders } from './colliders.js';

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
  const visit = (entity: Entity): void => {
    if (!entity.visible) return;
    const area = cameraOf(entity) ?? view;
    if (hitTestRectangle(entity.worldBounds(bounds), area)) found.push(entity);
    for (const child of entity.drawOrder) {
      if (child.raised) raised.push(child);
      else visit(child);
    }
  };
  engine.world.roots.forEach(visit);
  for (const entity of raised) visit(entity);
  return found;
}

/** The frontmost of `entities` at a point of the view. One that is unnamed and fills it comes last. */
export function entityAt(engine: Engine, entities: Entity[], point: Point): Entity | undefined {
  const hits = entities.filter((entity) => {
    const local = fromView(entity, point);
    return isPointInRectangle(local, { x: 0, y: 0, width: entity.width, height: entity.height });
  });
  // A HUD is often one unseen frame over the whole view.
  const isFrame = ({ inHud, width, height }: Entity): boolean =>
    inHud && width >= engine.width && height >= engine.height;
  return hits.findLast((entity) => !isFrame(entity)) ?? hits.at(-1);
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
  const { camera } = engine;
  ctx.beginPath();
  engine.resource(Colliders).call(({ x1, y1, x2, y2, first, trigger, oneWay }) => {
    if (first) {
      ctx.stroke();
      ctx.beginPath();
      ctx.strokeStyle = trigger ? TRIGGER_COLOR : oneWay ? ONE_WAY_COLOR : SOLID_COLOR;
      const start = camera.toView({ x: x1, y: y1 });
      ctx.moveTo(start.x, start.y);
    }
    const end = camera.toView({ x: x2, y: y2 });
    ctx.lineTo(end.x, end.y);
  });
  ctx.stroke();
}

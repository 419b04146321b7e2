// Finds where a pointer has to be to reach an entity, or says why it cannot.

import { toView, type Engine, type Entity } from '../../core/index.js';
import { installed } from '../../core/seams.js';
import { isPointInRectangle, type Point } from '../../core/geometry/index.js';
import type { PointerKind } from '../../core/input/index.js';
import { Interactable, UIPlugin } from '../../play/ui/index.js';

/** Shares of the box to try, for an entity whose middle is covered or cut off. */
const SHARES = [0.5, 0.25, 0.75, 0.05, 0.95];

export function centerOf(entity: Entity): Point {
  return toView(entity, { x: entity.width / 2, y: entity.height / 2 });
}

/** A point of the view at which a press reaches `entity`. */
export function aimAt(engine: Engine, entity: Entity, kind: PointerKind): Point {
  const points = SHARES.flatMap((down) =>
    SHARES.map((across) => ({
      ...toView(entity, { x: entity.width * across, y: entity.height * down }),
      kind,
    })),
  );
  const point = points.find((candidate) => !findObstacle(engine, entity, candidate));
  if (point) return point;
  throw new Error(
    `No pointer can reach "${entity.name}": ${findObstacle(engine, entity, points[0]!)}.`,
  );
}

function findObstacle(engine: Engine, entity: Entity, point: Point): string | undefined {
  for (let at: Entity | null = entity; at; at = at.parent) {
    if (!at.visible) return at === entity ? 'it is hidden' : `${nameOf(at)} is hidden`;
  }
  const view = { x: 0, y: 0, width: engine.width, height: engine.height };
  if (!isPointInRectangle(point, view)) return 'it is outside the view';
  if (engine.touchControls?.claims?.(point)) return 'the touch controls are in front of it';

  const hit = installed(engine, UIPlugin)?.hitTest(point);
  if (!hit) {
    return entity.has(Interactable)
      ? 'it has no size, or is clipped, frozen or behind a dialog'
      : undefined;
  }
  const isInTheWay = hit.get(Interactable)?.blockRaycast && !entity.contains(hit);
  // A press on a button's label is meant for the button.
  const isHolder = hit.contains(entity) && !entity.has(Interactable);
  return isInTheWay && !isHolder ? `${nameOf(hit)} gets the press instead` : undefined;
}

function nameOf(entity: Entity): string {
  return entity.name ? `"${entity.name}"` : `an unnamed ${entity.constructor.name}`;
}

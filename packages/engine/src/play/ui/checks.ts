// Components are plain data that a game may change at any time, so they are checked where they are used.

import type { Entity } from '../../core/index.js';
import type { Point } from '../../core/geometry/index.js';
import { check } from '../../core/support/check.js';
import { Draggable, type UIRect } from './components.js';

const RECT_POINTS = ['anchorMin', 'anchorMax', 'offsetMin', 'offsetMax', 'size', 'pivot'] as const;

/** It runs in every step, so it builds no message for a good one. */
export function checkRect(entity: Entity, rect: UIRect): void {
  for (let i = 0; i < RECT_POINTS.length; i++) {
    const field = RECT_POINTS[i]!;
    const point = rect[field];
    if (!Number.isFinite(point?.x) || !Number.isFinite(point.y))
      checkPoint(`UIRect.${field} of "${entity.name}"`, point, Number.isFinite);
  }
}

export function checkDraggable(entity: Entity): void {
  const options = entity.get(Draggable);
  if (!options) return;
  const nameOf = (field: string): string => `Draggable.${field} of "${entity.name}"`;
  const { dragThreshold } = options;
  check(
    isNumber(dragThreshold) && dragThreshold >= 0,
    nameOf('dragThreshold'),
    'a number, 0 or more',
    dragThreshold,
  );
  for (const field of ['constraintMin', 'constraintMax'] as const) {
    const point = options[field] ?? null;
    if (point !== null) checkPoint(nameOf(field), point, isNumber);
  }
}

function checkPoint(name: string, point: Point, isValid: (value: number) => boolean): void {
  check(
    point && typeof point === 'object' && !Array.isArray(point),
    name,
    'a point { x, y }',
    point,
  );
  for (const axis of ['x', 'y'] as const)
    check(
      isValid(point[axis]),
      `${name} is a point { x, y }, whose ${axis}`,
      'a number',
      point[axis],
    );
}

/** Infinity counts: it leaves one side of a constraint open, or scrolls to the end. */
export function isNumber(value: number): boolean {
  return typeof value === 'number' && !Number.isNaN(value);
}

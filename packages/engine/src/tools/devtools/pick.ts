import type { Entity } from '../../core/index.js';

/** As a multiple of the area of its part. */
const MAX_WHOLE_AREA = 4;

/** An unnamed entity that makes up much of its parent, as a hero's sprite does, stands for it. */
export function wholeOf(entity: Entity): Entity {
  const { parent } = entity;
  if (entity.name || !parent?.parent) return entity;
  const [own, parents] = [entity, parent]
    .map((one) => one.worldBounds())
    .map(({ width, height }) => width * height);
  const isPart = parents ? parents <= own! * MAX_WHOLE_AREA : parent.children.length === 1;
  const whole = isPart && wholeOf(parent);
  return whole && whole.name ? whole : entity;
}

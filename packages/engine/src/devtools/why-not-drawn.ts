import { Entity, type Engine } from '../core/index.js';
import { placementOf, toView } from '../core/seams.js';
import { hitTestRectangle, type Rect } from '../geometry/index.js';

// prettier-ignore
const NUMBERS = ['x', 'y', 'width', 'height', 'rotation', 'scaleX', 'scaleY', 'pivotX', 'pivotY', 'alpha'] as const;

export interface Absence {
  /** The entity itself, or the ancestor that is to blame. */
  cause: Entity;
  /** What to say of the cause, such as 'is hidden'. */
  reason: string;
}

/** Undefined if the entity is drawn, though something else may cover it. */
export function whyNotDrawn(entity: Entity): Absence | undefined {
  if (entity.destroyed) return { cause: entity, reason: 'was destroyed' };
  const line = [entity];
  while (line[0]!.parent) line.unshift(line[0]!.parent);
  if (!entity.engine) return { cause: line[0]!, reason: 'is detached: add it to a stage or a HUD' };

  for (const cause of line) {
    const reason = findOwnFault(cause);
    if (reason) return { cause, reason };
  }

  const { paint, draw } = Entity.prototype;
  const hasOwnDraw = entity.draw !== draw;
  const isLeaf = !entity.children.length;
  if (isLeaf && !hasOwnDraw && entity.paint === paint) {
    return { cause: entity, reason: 'has no look: it is a plain Entity, with no draw' };
  }
  // With no size, children and a `draw` of its own are still drawn, and could be anywhere.
  if (!entity.width || !entity.height) {
    const reason = `has no size: its ${entity.width ? 'height' : 'width'} is 0`;
    return isLeaf && !hasOwnDraw ? { cause: entity, reason } : undefined;
  }
  return findClip(line) ?? findOffScreen(line, entity.engine);
}

/** What keeps an entity and all below it from being drawn. */
function findOwnFault(entity: Entity): string | undefined {
  const placement = placementOf(entity);
  const broken = NUMBERS.find((key) => !Number.isFinite(placement[key]));
  if (!entity.visible) return 'is hidden';
  if (broken) return `has ${placement[broken]} for its ${broken}`;
  if (placement.alpha <= 0) return 'has alpha 0';
  if (!placement.scaleX || !placement.scaleY) return 'has no size: its scale is 0';
  return undefined;
}

function findClip(line: Entity[]): Absence | undefined {
  const bounds = boundsInView(line.at(-1)!);
  // What is raised escapes the clips above it.
  const escape = Math.max(
    0,
    line.findLastIndex(({ raised }) => raised),
  );
  const cause = line
    .slice(escape, -1)
    .find((above) => above.clip && !hitTestRectangle(bounds, boundsInView(above)));
  return cause && { cause, reason: 'clips it: it lies outside that box' };
}

function findOffScreen(line: Entity[], { width, height }: Engine): Absence | undefined {
  const entity = line.at(-1)!;
  const view = { x: 0, y: 0, width, height };
  const bounds = boundsInView(entity);
  if (hitTestRectangle(bounds, view)) return undefined;
  if (Number.isNaN(bounds.x + bounds.y)) {
    return { cause: entity, reason: 'is seen through a camera that has NaN in it' };
  }

  // An ancestor is to blame if the entity would be on screen but for that one's position.
  const origin = { x: 0, y: 0 };
  const cause = line.slice(1, -1).find((above) => {
    const [from, to] = [toView(above.parent!, origin), toView(above, origin)];
    const unmoved = { ...bounds, x: bounds.x - to.x + from.x, y: bounds.y - to.y + from.y };
    return hitTestRectangle(unmoved, view);
  });
  const side =
    (bounds.x >= width && 'to the right') ||
    (bounds.x + bounds.width <= 0 && 'to the left') ||
    (bounds.y >= height ? 'below' : 'above');
  return { cause: cause ?? entity, reason: `${cause ? 'puts it' : 'is'} off screen, ${side}` };
}

function boundsInView(entity: Entity): Rect {
  const corners = [0, entity.width].flatMap((x) =>
    [0, entity.height].map((y) => toView(entity, { x, y })),
  );
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

import { Entity, toView, type Engine } from '../../core/index.js';
import { BOX_NUMBERS, eachEntity, placementOf } from '../../core/seams.js';
import { hitTestRectangle, type Rect } from '../../core/geometry/index.js';
import { CircleShape, RectangleShape } from '../../drawing/shapes/index.js';
import { Sprite } from '../../core/graphics/index.js';
import { RichText, Text } from '../../text/index.js';
import { Light, Lighting } from '../../world/lighting/index.js';
import { Background } from '../../drawing/background/index.js';
import { ParticleEmitter } from '../../drawing/particles/index.js';
import { MapLayer } from '../../world/tilemap/index.js';
import { Widget } from '../../play/ui/seams.js';
import { Viewport } from '../../drawing/views/index.js';

/** These show nothing without a size. Of a game's own `paint` or `draw`, that cannot be known. */
const FILL_THEIR_BOX = [Sprite, RectangleShape, CircleShape, Text, RichText, Widget, Viewport];
/** These draw far outside their box, unless they clip. */
const IGNORE_THEIR_BOX = [Background, Lighting, MapLayer, ParticleEmitter];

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

  const reason = entity.children.length ? undefined : findNothingToShow(entity);
  if (reason) return { cause: entity, reason };
  if (!isDrawnInItsBox(line)) return undefined;
  return findClip(line) ?? findOffScreen(line, entity.engine);
}

/** What keeps an entity and all below it from being drawn. */
function findOwnFault(entity: Entity): string | undefined {
  const placement = placementOf(entity);
  const broken = BOX_NUMBERS.find((key) => key !== 'depth' && !Number.isFinite(placement[key]));
  if (!entity.visible) return 'is hidden';
  if (broken) return `has ${placement[broken]} for its ${broken}`;
  if (placement.alpha <= 0) return 'has alpha 0';
  if (!placement.scaleX || !placement.scaleY) return 'has no size: its scale is 0';
  return undefined;
}

function findNothingToShow(entity: Entity): string | undefined {
  const { paint, draw } = Entity.prototype;
  if (entity.draw !== draw) return undefined;
  if (entity instanceof Light) return findLightFault(entity);
  if (entity instanceof ParticleEmitter && !entity.count) return 'has no living particles';
  if (entity.paint === paint) return 'has no look: it has no children, and no draw';
  const needsSize = entity.clip || FILL_THEIR_BOX.some((kind) => entity instanceof kind);
  if (!needsSize || (entity.width && entity.height)) return undefined;
  return `has no size: its ${entity.width ? 'height' : 'width'} is 0`;
}

function findLightFault(light: Light): string | undefined {
  if (light.inHud) return 'is in a HUD, and a light shines only on a stage';
  if (!light.radius) return 'has no size: its radius is 0';
  let hasLighting = false;
  eachEntity(light.engine!, (other) => (hasLighting ||= other instanceof Lighting));
  return hasLighting ? undefined : 'needs a Lighting to darken the view, and there is none';
}

/** False if its box does not tell where it is drawn. */
function isDrawnInItsBox(line: Entity[]): boolean {
  const entity = line.at(-1)!;
  const hasParallax = (above: Entity): boolean =>
    above instanceof MapLayer && (above.parallaxX !== 1 || above.parallaxY !== 1);
  if (!entity.width || !entity.height || line.some(hasParallax)) return false;
  return entity.clip || !IGNORE_THEIR_BOX.some((kind) => entity instanceof kind);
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
